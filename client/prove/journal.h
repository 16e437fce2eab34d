/* The file of --journal. docs/proving.md has its format, which every later release must read. */
#ifndef CLIENT_PROVE_JOURNAL_H
#define CLIENT_PROVE_JOURNAL_H

#include "client/prove/parts.h"
#include "proto/wire.h"

/* What is being proved. Two runs can share their parts only if they agree on all of it. */
enum claim_item { CLAIM_REQUEST, CLAIM_LANG, CLAIM_DIGEST, CLAIM_RULES, CLAIM_ITEMS };

struct claim {
	struct buffer items[CLAIM_ITEMS];
};

/* The name of the first item in which they differ; or NULL. */
const char *claim_difference(const struct claim *one, const struct claim *other);
void claim_free(struct claim *claim);

/* All zero is none, and then nothing is read or written. */
struct journal {
	const char *path;
	int fd;
	bool has_heading;
};

/*
 * Opens it, or makes it. If it has a proof, that must be of this claim. Then it appends the proof's
 * bound, such as "score=500-", gives its parts to `parts`, and appends their boards as data lines.
 */
void journal_open(struct journal *journal, const struct claim *claim, struct buffer *bound,
    struct parts *parts, struct buffer *boards);

/* Writes the heading, unless it has one. */
void journal_begin(struct journal *journal, const struct claim *claim, struct text bound);

/* Adds a part that is done, with the data lines of its reply. */
void journal_add(const struct journal *journal, struct part part, struct text boards);
void journal_close(const struct journal *journal);

#endif
