/* What is said of a player's word: the `reason` of WORD, and the `status` of TALLY. */
#ifndef PROTO_VERDICT_H
#define PROTO_VERDICT_H

enum verdict {
	VERDICT_UNIQUE,
	VERDICT_SHARED,
	VERDICT_REPEAT,
	VERDICT_NOT_LETTERS,
	VERDICT_TOO_SHORT,
	VERDICT_TOO_LONG,
	VERDICT_NOT_ON_BOARD,
	VERDICT_BAD_PATH,
	VERDICT_NOT_IN_DICT,
	VERDICT_RUDE,
};

static inline const char *
verdict_name(enum verdict verdict)
{
	static const char *const names[] = {
		[VERDICT_UNIQUE] = "unique",
		[VERDICT_SHARED] = "shared",
		[VERDICT_REPEAT] = "repeat",
		[VERDICT_NOT_LETTERS] = "not-letters",
		[VERDICT_TOO_SHORT] = "too-short",
		[VERDICT_TOO_LONG] = "too-long",
		[VERDICT_NOT_ON_BOARD] = "not-on-board",
		[VERDICT_BAD_PATH] = "bad-path",
		[VERDICT_NOT_IN_DICT] = "not-in-dict",
		[VERDICT_RUDE] = "rude",
	};

	return names[verdict];
}

#endif
