/* The keys of RULES. */
#ifndef PROTO_RULE_KEYS_H
#define PROTO_RULE_KEYS_H

/* In the order in which RULES reports them. */
enum rule {
	RULE_MIN,
	RULE_MAX,
	RULE_MOVES,
	RULE_REUSE,
	RULE_WRAP,
	RULE_Q,
	RULE_LOOKUP,
	RULE_POINTS,
	RULE_VALUES,
	RULE_SHARED,
	RULE_KEYS,
};

extern const char *const rule_names[RULE_KEYS];

#endif
