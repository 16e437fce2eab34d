/*
 * The log: standard error, or syslog once the daemon is in the background. Text that came from a
 * client or a file must go through quote() first.
 */
#ifndef LOG_H
#define LOG_H

#include <stdbool.h>
#include <stdint.h>

#include "proto/text.h"

void log_quietly(void); /* leaves log_info() out */
void log_to_syslog(void);

/*
 * From now on a thread does the writing, so logging never blocks. Lines that it has no room for are
 * dropped, and it says how many once it can. If it fails, errno says why.
 */
bool log_start_writer(void);

/* Waits until the lines so far are written, but not for long. */
void log_flush(void);

void log_info(const char *format, ...) PRINTF_LIKE(1);
void log_notice(const char *format, ...) PRINTF_LIKE(1);
void log_warning(const char *format, ...) PRINTF_LIKE(1);
void log_error(const char *format, ...) PRINTF_LIKE(1);

/* Call it before each line that a client can cause. It allows only a few in a second. */
bool log_allow_client_line(void);

/* How many lines were ever dropped. */
uint64_t log_dropped(void);

#endif
