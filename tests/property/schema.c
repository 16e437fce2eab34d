/* The daemon's replies and its HELP, against the schema. */
#include <stdio.h>

#include "tests/property/property.h"
#include "tests/property/reply_shape.h"
#include "verbs/dispatch.h"

/* Between them, these must bring every field of every verb. */
static const char *const requests[] = { "ADD cat cats", "REMOVE cats", "BOARD ca/ts",
	"WORD cat show=rank,tier,spelling", "WORD dog", "SCORE show=lengths",
	"SOLVE paths=yes show=rank,tier,spelling,lengths", "CELLS", "TALLY ann:cat",
	"TALLY ann:cat words=yes show=rank,tier,spelling", "ROLL show=lengths with=cat paths=yes",
	"BEST tries=1", "PROVE size=1x3 score=1-", "STRANDS min=3 with=cats", "DRAW cat paths=yes",
	"DRAW dog", "RULES", "DICT show=letters,senses", "DICTS",
	"LOOKUP cat show=rank,tier,spelling", "DEFINE dog", "STATS", "RELOAD", "PING 1", "RESET",
	"VERSION", "HELP", "QUIT" };

static void
keep_lines(void *out, struct buffer *lines)
{
	buffer_add(out, buffer_text(lines));
	buffer_free(lines);
}

static const char *
ask(const struct dispatch *dispatch, const char *request)
{
	buffer_truncate(dispatch->out, 0);
	work_begin_unlimited(&dispatch->executor->work);
	if (dispatch_line(dispatch, text_of(request)) == DISPATCH_RELOAD)
		dispatch_reloaded(
		    dispatch, &(struct reload_outcome){ true, 1, .restart_keys = "threads" });
	return buffer_string(dispatch->out);
}

/* It prints the verb and each key, for the test that holds the manual to them. */
static void
check_all_seen(struct example *example, enum verb verb, const enum field *fields, const bool *seen,
    size_t first_keyed)
{
	CHECK(example, fields[LINE_FIELDS_MAX - 1] == FIELD_NONE);
	for (size_t i = 0; fields[i] != FIELD_NONE; i++) {
		CHECK(example, seen[fields[i]]);
		if (i >= first_keyed)
			printf("field %s %.*s\n", verb_schemas[verb].name,
			    TEXT_ARGS(field_key(fields[i])));
	}
}

static void
check_replies(struct example *example, const struct dispatch *dispatch, enum verb verb)
{
	const struct verb_schema *schema = &verb_schemas[verb];
	struct fields_seen seen = { .data = { false } };
	size_t asked = 0;

	ask(dispatch, "ADD cat cats");
	ask(dispatch, "BOARD ca/ts");
	for (size_t i = 0; i < COUNT_OF(requests); i++) {
		struct text rest = text_of(requests[i]), name;
		if (!text_token(&rest, &name) || verb_find(name) != verb)
			continue;
		CHECK(example, reply_fits_schema(verb, text_of(ask(dispatch, requests[i])), &seen));
		asked++;
	}
	CHECK(example, asked > 0 && (schema->json_list != NULL) == (schema->data[0] != FIELD_NONE));
	check_all_seen(example, verb, schema->data, seen.data, 1);
	check_all_seen(example, verb, schema->status, seen.status, 0);
}

/* The options that a text names, as "key=". */
static option_set
options_named(struct text text)
{
	option_set named = 0;
	struct text token, key, value;

	while (text_token(&text, &token)) {
		text_skip(&token, TEXT("["));
		if (text_option(token, &key, &value))
			named |= OPTION_BIT(option_find(key, OPTION_BIT(OPTIONS) - 1));
	}
	return named & (OPTION_BIT(OPTIONS) - 1);
}

static void
check_help(struct example *example, const struct dispatch *dispatch, enum verb verb)
{
	const struct verb_schema *schema = &verb_schemas[verb];
	char request[32];

	snprintf(request, sizeof(request), "HELP %s", schema->name);
	const char *help = ask(dispatch, request);
	const option_set named = options_named(text_of(help)) |
	    (strstr(help, "any key of RULES") != NULL ? TAKES_RULE_KEYS : 0);
	CHECK(example, named == schema->options);
	for (option_set rest = schema->options & ~TAKES_RULE_KEYS; rest != 0; rest &= rest - 1)
		printf("option %s %s\n", schema->name, option_names[bits_lowest(rest)]);
}

void
check_schema(struct example *example)
{
	struct buffer out = { 0 };
	const struct line_sender sender = { keep_lines, &out };
	struct service service;
	struct session session;

	example_serve(example, &service);
	session_init(&session, &service, true);
	const struct dispatch dispatch = { &session, executor_new(&service), &out, &sender };
	for (enum verb verb = 0; verb < VERBS; verb++) {
		buffer_truncate(&example->rules_text, 0);
		buffer_printf(&example->rules_text, "(at %s)", verb_schemas[verb].name);
		check_replies(example, &dispatch, verb);
		check_help(example, &dispatch, verb);
	}
	session_free(&session);
	service_free(&service);
	buffer_free(&out);
}
