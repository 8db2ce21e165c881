/* While the spool is open, no write to standard output or error waits for a terminal, a pipe or a disk.
 * Guardians keep what is written and pass it on, even after a crash. There is one spool for the process. */
#pragma once

/* Close it even if this fails. */
bool spool_open(void);
/* Waits until all has been passed on. Returns false if standard output has failed, which is logged. */
bool spool_close(void);

/* Replaces a guardian that was killed, so call it often. Returns false once standard output has failed. */
bool spool_poll(void);

/* The descriptor on which a child reaches our standard error, whether the spool is open or not. It is a
 * terminal if that is one. What a child writes is dropped while megabytes are waiting. */
int spool_for_children(void);
