// A hidden tab's own timers are slowed to once a minute; a worker's are not.
setInterval(() => postMessage(null), 2000);
