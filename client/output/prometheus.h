/* The reply to STATS, in Prometheus's text format. */
#ifndef CLIENT_OUTPUT_PROMETHEUS_H
#define CLIENT_OUTPUT_PROMETHEUS_H

#include "proto/reply.h"

void prometheus_print(const struct reply *stats);

#endif
