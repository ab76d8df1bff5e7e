import type { Failure } from "#core";
import { refusalText } from "../messages/index.ts";
import { BrinkError } from "./error.ts";

/** Puts the core's reason for refusing a problem into words. */
export function errorOf({ code, field, id, arguments: list }: Failure): BrinkError {
  const values = Object.fromEntries(list.map(({ name, text, number }) => [name, text || number]));
  // The type checker cannot see C++, so a test compares its ids and arguments with the catalogue's.
  const message = refusalText[id as keyof typeof refusalText] as (values: object) => string;
  return new BrinkError(code as BrinkError["code"], field, message(values));
}
