/** The handout of the second game session. */
export const BILL_PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="420" viewBox="0 0 300 210" font-family="Georgia,serif" fill="#43301f">
<path d="M4 6l140-3 152 4-2 96 3 88-16 14-134-2-142 3 2-104z" fill="#efe2c2" stroke="#c9b488"/>
<circle cx="62" cy="164" r="26" fill="none" stroke="#b08a50" stroke-width="3" opacity=".25"/>
<text x="150" y="38" font-size="17" letter-spacing="3" text-anchor="middle">BILL OF LADING</text>
<path d="M26 48h248M26 51h248M26 104h248M26 146h248" stroke="#43301f" stroke-width=".6"/>
<g font-size="12" font-style="italic">
<text x="26" y="73">One crate, sealed, received by night.</text>
<text x="26" y="91">Not to be opened, dropped or spoken of.</text>
<text x="26" y="121">Carriage</text><text x="274" y="121" text-anchor="end">4 crowns</text>
<text x="26" y="138">Silence</text><text x="274" y="138" text-anchor="end">20 crowns</text>
<text x="26" y="176">Leave at the third pier.</text>
</g>
<path d="M232 156q12-6 22 3t4 23-22 9-14-17 10-18z" fill="#9c2f2a"/>
<circle cx="241" cy="173" r="11" fill="none" stroke="#6e1c1a" stroke-width="2"/>
</svg>`;
