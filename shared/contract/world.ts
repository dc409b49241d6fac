export const worldCommands = {};
