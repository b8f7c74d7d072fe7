/** The engine's answers on a device that stores nothing, from `scripts/newcomer.ts`. */
declare module "virtual:newcomer" {
  const answers: {
    settings: import("./types").DeviceSettings;
    choices: import("./types").Choices;
    /** The demonstration's first board. */
    demo: import("./types").BoardView;
  };
  export default answers;
}
