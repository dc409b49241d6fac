export const CHANNELS = {
  call: 'arbiter:call',
  choosePath: 'arbiter:choose-path',
  editText: 'arbiter:edit-text',
  savePdf: 'arbiter:save-pdf',
  event: 'arbiter:event',
  menu: 'arbiter:menu',
  flush: 'arbiter:flush',
  flushed: 'arbiter:flushed',
  playerCall: 'arbiter:player-call',
  playerEvent: 'arbiter:player-event',
};
