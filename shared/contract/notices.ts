/** The bundled libraries' licences. The build writes it beside the app's page, for the manual. */
export const NOTICES_FILE = 'licences.md';
