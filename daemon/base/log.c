#include "base/log.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <syslog.h>

static atomic_bool use_syslog, quiet;

void
log_quietly(void)
{
	atomic_store(&quiet, 1);
}

void
log_to_syslog(void)
{
	openlog("boggled", LOG_PID | LOG_NDELAY, LOG_DAEMON);
	atomic_store(&use_syslog, 1);
}

__attribute__((format(printf, 3, 0))) static void
log_line(int priority, const char *label, const char *format, va_list arguments)
{
	char line[1024];

	if (priority == LOG_INFO && atomic_load(&quiet))
		return;
	vsnprintf(line, sizeof(line), format, arguments);
	if (atomic_load(&use_syslog))
		syslog(priority, "%s", line);
	else
		fprintf(stderr, "%s%s\n", label, line);
}

#define LOGGER(name, priority, label) \
	void name(const char *format, ...) \
	{ \
		va_list arguments; \
\
		va_start(arguments, format); \
		log_line(priority, label, format, arguments); \
		va_end(arguments); \
	}

LOGGER(log_info, LOG_INFO, "")
LOGGER(log_notice, LOG_NOTICE, "")
LOGGER(log_warning, LOG_WARNING, "boggled: warning: ")
LOGGER(log_error, LOG_ERR, "boggled: ")
