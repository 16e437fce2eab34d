/*
 * The log: standard error, or syslog once the daemon is in the background. Text that came from a
 * client or a file must go through quote.h first.
 */
#ifndef BASE_LOG_H
#define BASE_LOG_H

#include "proto/util/macros.h"

void log_quietly(void); /* leaves log_info() out */
void log_to_syslog(void);
void log_info(const char *format, ...) PRINTF_LIKE(1);
void log_notice(const char *format, ...) PRINTF_LIKE(1);
void log_warning(const char *format, ...) PRINTF_LIKE(1);
void log_error(const char *format, ...) PRINTF_LIKE(1);

#endif
