import type { SampleFiller } from '../filler.ts';
import { BILL_PICTURE } from './bill.ts';
import { portraits } from './portraits.ts';
import { views } from './views.ts';

export const addPictures: SampleFiller = ({ campaign, idOf }) => {
  const pictures = [...portraits(), ...views(), ['A bill of lading', BILL_PICTURE] as const];
  for (const [name, svg] of pictures)
    campaign.call('picture.set', { id: idOf(name), base64: Buffer.from(svg).toString('base64') });
};
