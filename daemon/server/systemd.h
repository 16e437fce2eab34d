/* Socket activation, which works in every build; and notices, which need libsystemd. */
#ifndef SERVER_SYSTEMD_H
#define SERVER_SYSTEMD_H

#include "dict/library.h"

enum { SYSTEMD_FIRST_SOCKET = 3 };

/* How many sockets were handed over. */
int systemd_socket_count(void);

/* The CacheDirectory= of a unit that handed sockets over; else NULL. */
const char *systemd_cache_folder(void);

void systemd_report_ready(void);
void systemd_report_lists(const struct library *library);
void systemd_report_stopping(void);
void systemd_report_alive(void);

/* How often to report being alive, in nanoseconds; 0 if nobody is watching. */
uint64_t systemd_watchdog_period(void);

#endif
