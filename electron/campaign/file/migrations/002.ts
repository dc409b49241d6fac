// Not released yet, so it may still be edited.
export default `
`;
