export const EXERCISE_IDS = ["island", "cards", "leetcode-576", "leetcode-688", "leetcode-837"] as const;
export type ExerciseId = (typeof EXERCISE_IDS)[number];

/** The value by which a message selects an exercise, since it cannot select on a name with a hyphen. */
export const exerciseKey = (id: ExerciseId): string => id.replace("-", "");
