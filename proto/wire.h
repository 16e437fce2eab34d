/* The protocol: its lines, its schema, and how a reply is taken apart. bounds.h has its limits. */
#ifndef PROTO_WIRE_H
#define PROTO_WIRE_H

#include "proto/buffer.h"
#include "proto/error.h"
#include "proto/text.h"

/* ---- Which lines are requests. A client must know too, to count the replies to come. ---- */

/* Removes any BOM, CR and padding from a line whose LF has already gone. */
static inline struct text
line_content(struct text line)
{
	text_skip(&line, TEXT("\xEF\xBB\xBF"));
	line.length -= line.length > 0 && line.at[line.length - 1] == '\r';
	return text_trim(line);
}

static inline bool
line_is_request(struct text content)
{
	return content.length > 0 && content.at[0] != '#';
}

/*
 * Any web page can make a browser POST to a local port. If the daemon only skipped the bad lines,
 * it would then run the body as requests. So it looks for HTTP's first line, which ends in
 * "HTTP/1.1"; and for the Host header, as a long URL can make the first line too long to be read.
 */
static inline bool
line_looks_like_http(struct text content)
{
	const size_t size = sizeof("HTTP/1.1") - 1;

	if (content.length >= 5 && text_is(text_first(content, 5), "Host:"))
		return true;
	if (content.length < size)
		return false;
	const struct text end = text_after(content, content.length - size);
	return ascii_is_digit(text_byte(end, 7)) && end.at[6] == '.' &&
	    ascii_is_digit(text_byte(end, 5)) && text_is(text_first(end, 5), "HTTP/");
}

/* ---- What is said of a player's word: the `reason` of WORD, and the `status` of TALLY ---- */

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

/* ---- Verbs, options and fields ---- */

/*
 * The schema: each verb, the options that it takes, and the fields of its reply with their types.
 * Its rows are in schema.def. The daemon's parser and replies, and the client's JSON and
 * completion, follow from them; tests check HELP and the manual against them.
 */

enum rule {
#define RULE(name, ...) RULE_##name,
#include "proto/schema.def"
	RULE_KEYS,
};

/* The keys of a game's rules come first, so RULE_MIN and OPTION_MIN have the same number. */
enum option {
#define RULE(name, ...) OPTION_##name,
#include "proto/schema.def"
#define OPTION(name, ...) OPTION_##name,
#include "proto/schema.def"
	OPTIONS,
};

enum field {
	FIELD_NONE,
#define RULE(name, ...) FIELD_RULE_##name,
#include "proto/schema.def"
#define FIELD(name, ...) FIELD_##name,
#include "proto/schema.def"
	FIELDS,
};

enum verb {
#define VERB(name, ...) VERB_##name,
#include "proto/schema.def"
	VERBS,
	VERB_UNKNOWN = VERBS,
};

enum field_type {
	TYPE_STRING, /* whatever it looks like: a seed may be all digits */
	TYPE_NUMBER,
	TYPE_NUMBERS, /* with commas between them */
	TYPE_STRINGS, /* likewise */
	TYPE_PATHS,   /* 0,1/2,3 */
	TYPE_COUNTS,  /* 4:20,5:14; or - for none */
	TYPE_YES_NO,
	TYPE_LINE, /* all of a data line, spaces included */
};

/* TYPE_OF_FIELD_SCORE and so on, for checks at compile time. */
enum {
#define FIELD(name, key, type, ...) TYPE_OF_FIELD_##name = (type),
#include "proto/schema.def"
};

/* A set of options has a bit for each. */
typedef uint64_t option_set;
_Static_assert(OPTIONS <= 8 * sizeof(option_set), "option_set has too few bits");

#define OPTION_BIT(option) ((option_set)1 << (option))
#define TAKES(name) OPTION_BIT(OPTION_##name)
#define TAKES_RULE_KEYS (OPTION_BIT(RULE_KEYS) - 1)
#define TAKES_TIER (TAKES(ONLY) | TAKES(COMMON))
#define TAKES_SEARCH (TAKES_RULE_KEYS | TAKES(RULES) | TAKES(DICT) | TAKES(TIME) | TAKES_TIER)
#define TAKES_SELECTION (TAKES(EXCEPT) | TAKES(PREFIX) | TAKES(START) | TAKES(THROUGH))
#define TAKES_PROOF (TAKES(SIZE) | TAKES(SCORE) | TAKES(COUNT) | TAKES(LETTERS) | TAKES(PART))
#define TAKES_NEW_BOARD \
	(TAKES(DICE) | TAKES(SIZE) | TAKES(SHAPE) | TAKES(LETTERS) | TAKES(SEED) | TAKES(WITH) | \
	    TAKES(ONCE) | TAKES(AVOID) | TAKES(TRIES))
#define TAKES_CONDITIONS \
	(TAKES(COUNT) | TAKES(SCORE) | TAKES(LONGEST) | TAKES(COVER) | TAKES(MULTIPLIERS))
#define TAKES_LIST_OPTIONS \
	(TAKES(FORMAT) | TAKES(COLUMN) | TAKES(HEADER) | TAKES(SKIP) | TAKES(ENCODING) | \
	    TAKES(CLUES))

/* The options whose value may be empty. */
#define MAY_BE_EMPTY TAKES(EXCEPT)

/* What show= adds to a word. */
#define FIELDS_SHOWN FIELD_RANK, FIELD_TIER, FIELD_SPELLING

/* As arguments_most, for a verb with no limit. */
#define ARGUMENTS_UNLIMITED SIZE_MAX

enum { LINE_FIELDS_MAX = 16 };

struct field_schema {
	struct text label; /* as a reply has it: a space, the key and "=" */
	enum field_type type;
	const char *json_key; /* set if another field has this key: in JSON, a key has one type */
};

struct verb_schema {
	const char *name;
	size_t arguments_least, arguments_most;
	option_set options;
	/*
	 * The fields that each kind of line may have, in their order, up to a FIELD_NONE. The first
	 * of a data line is written without its key.
	 */
	enum field data[LINE_FIELDS_MAX], status[LINE_FIELDS_MAX];
	bool reports_rule_keys; /* they follow those in `status` */
	bool lists_strings;     /* in JSON each data line is a string, and not an object */
	bool omits_empty_list;  /* JSON has no list if there are no data lines */
	const char *json_list;  /* the key of the data lines in JSON */
};

extern const char *const option_names[OPTIONS];
extern const struct verb_schema verb_schemas[VERBS + 1]; /* VERB_UNKNOWN has an empty one */

/* It is in the header so that the label of a known field is a constant. */
static inline const struct field_schema *
field_schema(enum field field)
{
	static const struct field_schema schemas[FIELDS] = {
		[FIELD_NONE] = { { " =", 2 }, .type = TYPE_STRING },
#define ROW(key, of_type, ...) { { " " key "=", sizeof(key) + 1 }, .type = (of_type), __VA_ARGS__ },
#define RULE(name, ...) [FIELD_RULE_##name] = ROW(__VA_ARGS__)
#define FIELD(name, ...) [FIELD_##name] = ROW(__VA_ARGS__)
#include "proto/schema.def"
#undef ROW
	};

	return &schemas[field];
}

static inline struct text
field_key(enum field field)
{
	const struct text label = field_schema(field)->label;

	return (struct text){ label.at + 1, label.length - 2 };
}

static inline enum field
field_of_rule(enum rule rule)
{
	return (enum field)(FIELD_NONE + 1 + rule);
}

/* The verb of that name, in any case; or VERB_UNKNOWN. */
enum verb verb_find(struct text name);

/* The option of that set which has the key; or OPTIONS. */
enum option option_find(struct text key, option_set among);

/*
 * What a key means in a reply to that verb; or FIELD_NONE. A key that the verb does not list is
 * looked for among all of the fields, as a later daemon may send it.
 */
enum field field_find(enum verb verb, struct text key);

/* Reads the K/N of part=. */
bool part_read(struct text text, uint64_t *number, uint64_t *parts, struct error *error);

/* ---- Taking a reply apart ---- */

/* A reply is any data lines, and then a status line. This points into them; nothing is copied. */
struct reply {
	bool ok;
	struct text data;          /* the data lines; take them with reply_next_row() */
	struct text status;        /* the whole of that line */
	struct text fields;        /* after OK */
	struct text code, message; /* after ERR */
};

/* A data line: its first token, and the fields after it. */
struct row {
	struct text head, fields;
	struct text line; /* both */
};

/* Fails if `status` is no status line, or if the reply could send commands to a terminal. */
bool reply_parse(struct reply *reply, struct text data, struct text status);

/* Empties the store and copies the reply into it, so that it stays valid after the next one. */
bool reply_keep(struct reply *reply, struct buffer *store);

/* Takes the next data line; or fails, if there is none. */
bool reply_next_row(struct text *data, struct row *row);

/* The value of a field; empty, or 0, if it is not there. */
struct text reply_field(struct text fields, enum field field);
uint64_t reply_number(struct text fields, enum field field);

/* Takes fields up to and including that one. */
bool reply_take_field(struct text *fields, enum field field, struct text *value);

#endif
