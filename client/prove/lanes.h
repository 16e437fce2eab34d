/*
 * Runs the parts of a proof over several connections, which may lead to several daemons. A part
 * whose daemon is lost runs again, and one that is too slow is halved.
 */
#ifndef CLIENT_PROVE_LANES_H
#define CLIENT_PROVE_LANES_H

#include "client/command.h"
#include "client/prove/journal.h"

/* The words, rules and version of a daemon. */
struct identity {
	struct claim claim;
	struct buffer version, dict;
	uint64_t threads;
};

/* One connection, and the part that it has. */
struct lane {
	struct connection connection;
	enum { LANE_CLOSED, LANE_JOINING, LANE_IDLE, LANE_BUSY } state;
	uint64_t since; /* when its part began; or else when its rest ends */
	struct part part;
	uint32_t replies;   /* that have come for the part */
	struct reply proof; /* the first of those, which lies in `kept` */
	struct buffer kept;
	struct identity identity;
};

struct prover {
	struct client *client;
	struct identity identity;
	struct buffer bound, options; /* "score=500-"; and the others of each request, but part= */
	struct parts parts;
	struct journal journal;
	struct buffer boards;    /* data lines */
	uint64_t troubled_since; /* the first setback since a part was answered; or 0 */
	size_t lane_count;
	struct lane lanes[CONNECTIONS_MAX];
};

/* Makes the first connection, and learns the identity. Its request must be set. */
void lanes_open(struct prover *prover);

/* Runs every part that is left, and adds its boards. A failure ends the program. */
void lanes_run(struct prover *prover);
void lanes_close(struct prover *prover);

#endif
