import { expect, test } from "vitest";
import { readClassList } from "../../web/course/tools/class-list.ts";

test.each([
  "Ada Okafor\nLi Wei\nZoë Marsh",
  "\ufeff  Ada Okafor \r\n\r\nLi\u00a0Wei\r\nZoë  Marsh\r\n,,\r\n",
  "Ada Okafor, Li Wei, Zoë Marsh",
  "1. Ada Okafor\n2. Li Wei\n3. Zoë Marsh",
  "Year 12\nName\nAda Okafor\nLi Wei\nZoë Marsh",
  "ID\tFirst name\tLast name\tGroup\n7\tAda\tOkafor\tB\n8\tLi\tWei\tA\n9\tZoë\tMarsh\tA",
  'sep=;\n"Vorname";"Nachname"\n"Ada";"Okafor"\n"Li";"Wei"\n"Zoë";"Marsh"',
  "1001\tAda Okafor\ta@example.org\n1002\tLi Wei\tl@example.org\n1003\tZoë Marsh\tz@example.org",
  "Ada\tOkafor\tf\t10b\nLi\tWei\tm\t10b\nZoë\tMarsh\tf\t10a",
  "Ada Okafor <a@example.org>; Li Wei <l@example.org>; Zoë Marsh <z@example.org>",
  "Student,ID\n  Points Possible,\nAda Okafor,1\nLi Wei,2\nZoë Marsh,3",
])("%j is three names", (text) => {
  expect(readClassList(text)).toEqual(["Ada Okafor", "Li Wei", "Zoë Marsh"]);
});

test("a comma inside a name stays", () => {
  const names = ["Okafor, Ada", "Wei, Li"];
  expect(readClassList(names.join("\n"))).toEqual(names);
  expect(readClassList(`Name\n${names.join("\n")}`)).toEqual(names);
  expect(readClassList(`Student,ID\n"${names.join('",1\n"')}",2`)).toEqual(names);
});

test("quotation marks inside a name stay, and a header alone is nobody", () => {
  const names = ['"Ace" Okafor', 'Li "Lee" Wei', '"><b>'];
  expect(readClassList(names.join("\n"))).toEqual(names);
  expect(readClassList("ID,First name,Last name")).toEqual([]);
});
