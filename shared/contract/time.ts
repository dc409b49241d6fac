export const timeCommands = {};
