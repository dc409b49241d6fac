export const houseCommands = {};
