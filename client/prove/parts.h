/*
 * Cuts a proof into parts, and hands them out. Every part comes from halving the whole again and
 * again, so any two are either disjoint, or one is within the other.
 */
#ifndef CLIENT_PROVE_PARTS_H
#define CLIENT_PROVE_PARTS_H

#include "proto/buffer.h"

/* The K/N of part=. */
struct part {
	uint64_t number, of;
};

struct parts {
	struct part whole;
	/*
	 * The whole is first cut into 2^slice_bits slices. They are taken in a scattered order, so
	 * that those that are done are a fair sample of the rest.
	 */
	uint32_t slice_bits;
	uint64_t slices_taken;
	uint32_t halvings; /* of the whole, in a part that is handed out; it follows their speed */
	uint64_t of_this_size; /* the parts that are done since that changed */
	uint64_t set_up;       /* the time that a request takes to begin: that of the quickest */
	uint64_t spent, setting_up,
	    lost;              /* on parts that are done; of that, on beginning; and on time-outs */
	struct buffer waiting; /* a stack of parts */
	struct buffer earlier; /* the parts that an earlier run did */
	double share_done;
};

/* `halvings` is a guess at how many make a part of a few seconds. */
struct parts parts_begin(struct part whole, uint32_t halvings);
void parts_free(struct parts *parts);

/* Notes a part that an earlier run did. It fails if that is no part of the whole. */
bool parts_add_earlier(struct parts *parts, struct part part);

/* Call it after the last of those. It fails if two of them overlap. */
bool parts_sort_earlier(struct parts *parts);

/* It fails if none is left, though one that is out may yet come back. */
bool parts_take(struct parts *parts, struct part *part);

/* A part that was taken must come to one of these. The last fails if the part cannot be halved. */
void parts_finish(struct parts *parts, struct part part, uint64_t span);
void parts_give_back(struct parts *parts, struct part part);
bool parts_halve(struct parts *parts, struct part part, uint64_t span);

#endif
