import { questionText } from "../messages/index.ts";
import { readName } from "../ui/text/numbers.ts";
import { KINDS, type Kind, LEVELS, type Level, type Topic } from "./types.ts";

/** About how long a question of each level takes by hand. */
export const MINUTES: Record<Level, number> = { easy: 3, medium: 6, hard: 12 };

/** The value by which a message selects a kind, since it cannot select on a name with a hyphen. */
export const kindKey = (kind: Kind): string => kind.replace("-", "_");

export const kindName = (kind: Kind): string => questionText.kindName({ kind: kindKey(kind) });

export const topicName = ({ kind, level }: Topic): string =>
  questionText.topic({ kind: kindName(kind), level: questionText.levelName({ level }) });

/** As a link has them: "island-chance:easy,mean:hard". */
export const writeTopics = (topics: Topic[]): string =>
  topics.map(({ kind, level }) => `${kind}:${level}`).join(",");

export const readTopics = (text: string): Topic[] =>
  text
    .split(/[,;]/)
    .filter((item) => item.trim())
    .map((item) => {
      const [kind = "", level = "medium"] = item.split(":");
      return { kind: readName(kind, "kinds", KINDS), level: readName(level, "level", LEVELS) };
    });
