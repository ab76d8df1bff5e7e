// Made by web/build/course.mjs.
declare module "virtual:scorm-player" {
  const script: string;
  export default script;
}
