export const rollCommands = {};
