// Loaded into each timed process, which then ends its standard error with what it used.
const { readFileSync } = require('node:fs');

function report() {
  // Loaded only now, or it would be timed with the start.
  if (!require('node:worker_threads').isMainThread) return;
  const usage = process.resourceUsage();
  // On Linux, `maxRSS` starts from the size of the process that started this one.
  if (process.platform === 'linux')
    usage.maxRSS = Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
  console.error(JSON.stringify(usage));
}

process.on('exit', report);
