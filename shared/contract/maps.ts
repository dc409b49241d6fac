export const mapCommands = {};
