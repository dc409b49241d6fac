export const plotCommands = {};
