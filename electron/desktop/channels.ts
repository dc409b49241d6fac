export const CHANNELS = {
  call: 'arbiter:call',
  choosePath: 'arbiter:choose-path',
  editText: 'arbiter:edit-text',
  event: 'arbiter:event',
  menu: 'arbiter:menu',
  flush: 'arbiter:flush',
  flushed: 'arbiter:flushed',
};
