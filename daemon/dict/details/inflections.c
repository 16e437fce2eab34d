#include "dict/details/inflections.h"

static const struct rule {
	enum part_of_speech part;
	const char *ending, *lemma_ending;
} rules[] = { { NOUN, "S", "" }, { NOUN, "SES", "S" }, { NOUN, "XES", "X" }, { NOUN, "ZES", "Z" },
	{ NOUN, "CHES", "CH" }, { NOUN, "SHES", "SH" }, { NOUN, "MEN", "MAN" },
	{ NOUN, "IES", "Y" }, { VERB, "S", "" }, { VERB, "SES", "S" }, { VERB, "XES", "X" },
	{ VERB, "ZES", "Z" }, { VERB, "HES", "H" }, { VERB, "OES", "O" }, { VERB, "IES", "Y" },
	{ VERB, "IED", "Y" }, { VERB, "ED", "E" }, { VERB, "ED", "" }, { VERB, "ING", "E" },
	{ VERB, "ING", "" }, { ADJECTIVE, "ER", "E" }, { ADJECTIVE, "EST", "E" },
	{ ADJECTIVE, "ER", "" }, { ADJECTIVE, "EST", "" }, { ADJECTIVE, "IER", "Y" },
	{ ADJECTIVE, "IEST", "Y" } };

/* BOSS is no plural of BOS, nor BING a form of BE. */
static bool
is_plausible(const struct rule *rule, struct text stem)
{
	if (strcmp(rule->ending, "S") == 0)
		return stem.length > 1 && stem.at[stem.length - 1] != 'S';
	return stem.length >= (strcmp(rule->ending, "ING") == 0 ? 2 : 1);
}

bool
inflection_next_lemma(struct text word, struct lemma_guess *guess)
{
	while (guess->next_rule < COUNT_OF(rules) && word.length < sizeof(guess->bytes)) {
		const struct rule *rule = &rules[guess->next_rule++];
		const struct text own = text_of(rule->lemma_ending);
		struct text stem = word;
		if (!text_drop_end(&stem, rule->ending) || !is_plausible(rule, stem))
			continue;
		memcpy(guess->bytes, stem.at, stem.length);
		memcpy(guess->bytes + stem.length, own.at, own.length);
		guess->part = rule->part;
		guess->text = (struct text){ guess->bytes, stem.length + own.length };
		guess->ending = text_of(rule->ending);
		return true;
	}
	return false;
}
