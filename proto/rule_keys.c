#include "proto/rule_keys.h"

const char *const rule_names[RULE_KEYS] = { "min", "max", "moves", "reuse", "wrap", "q", "lookup",
	"points", "values", "shared" };
