#include "service/own_games.h"

#include "game/presets.h"
#include "game/rules.h"
#include "generate/dice.h"
#include "generate/dice_file.h"
#include "proto/files/decode.h"
#include "proto/util/quote.h"

/* Leaves in `value` what follows the name. */
static bool
take_name(struct text *value, struct text *name, struct named_list list, const char *form,
    struct error *error)
{
	const struct text whole = *value;

	text_split(value, '=', name);
	*name = decode_trim(*name);
	if (value->at == NULL || (*value = decode_trim(*value)).length == 0 ||
	    !text_is_name(*name, "._-", NAME_BYTES_MAX))
		return FAIL(error, ERROR_USAGE,
		    "it must be %s, with a name of letters, digits, ., _ and -, not %s", form,
		    quote(whole).text);
	return named_find(list, *name) == NULL ||
	    FAIL(error, ERROR_USAGE, "%s is named twice; keep one", quote(*name).text);
}

static bool
refuse_built_in(struct text name, struct error *error)
{
	return FAIL(error, ERROR_USAGE, "%s is built in; choose another name", quote(name).text);
}

/* Its dice are checked only if `dice` is given. Any letters will do, as a request may be in any
 * language. */
static bool
check_preset(const struct named *preset, const struct named_list *dice, struct error *error)
{
	struct notation_options notation = { .bare_q_is_qu = false };
	struct work work = { 0 };
	struct rules rules;
	struct text spelling;
	struct dice read;

	work_begin_unlimited(&work);
	const bool ok = language_find(TEXT("none"), &notation.folding.language, &work.error) &&
	    rules_named(&rules, text_of(preset->name), (struct named_list){ preset, 1 },
	        notation.folding, &work) &&
	    rules_check(&rules, &work) &&
	    (dice == NULL ||
	        (dice_find(&spelling, text_of(rules.dice), *dice, &work.error) &&
	            dice_read(&read, spelling, 0, notation, &work)));
	arena_free(&work.arena);
	return ok ||
	    FAIL(error, ERROR_USAGE, "%s%s: %.600s", dice != NULL ? "the preset " : "",
	        preset->name, work.error.text);
}

bool
own_games_add_preset(
    struct named_list *list, struct text value, struct arena *arena, struct error *error)
{
	struct text name;

	return take_name(&value, &name, *list, "NAME=KEY=VALUE KEY=VALUE...", error) &&
	    (named_find(presets, name) == NULL || refuse_built_in(name, error)) &&
	    (named_add(list, name, value, arena) || FAIL_NO_MEMORY(error)) &&
	    check_preset(&list->each[list->count - 1], NULL, error);
}

bool
own_games_add_dice(
    struct named_list *list, struct text value, struct arena *arena, struct error *error)
{
	struct text name;

	return take_name(&value, &name, *list, "NAME=FILE", error) &&
	    (!dice_are_built_in(name) || refuse_built_in(name, error)) &&
	    (named_add(list, name, value, arena) || FAIL_NO_MEMORY(error));
}

static bool
load_dice(struct library *library, const struct named *file, bool only_regular, struct error *error)
{
	struct buffer spelling = { 0 };
	const bool ok = dice_file_read(file->text, only_regular, &spelling, error) &&
	    (named_add(
	         &library->dice, text_of(file->name), buffer_text(&spelling), &library->memory) ||
	        FAIL_NO_MEMORY(error));

	buffer_free(&spelling);
	return ok;
}

bool
own_games_load(struct library *library, struct named_list own, struct named_list dice_files,
    bool only_regular, struct error *error)
{
	for (size_t i = 0; i < dice_files.count; i++)
		if (!load_dice(library, &dice_files.each[i], only_regular, error))
			return false;
	for (size_t i = 0; i < own.count; i++)
		if (!check_preset(&own.each[i], &library->dice, error) ||
		    !(named_add(&library->presets, text_of(own.each[i].name),
		          text_of(own.each[i].text), &library->memory) ||
		        FAIL_NO_MEMORY(error)))
			return false;
	return true;
}
