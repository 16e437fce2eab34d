#include "dict/language.h"

#include "proto/util/quote.h"

/* A language with no rules of its own: every letter stays. */
#define LISTED(code, debian_files) \
	{ \
		code, debian_files, "", SCRIPT_NONE, .marks_are_tiles = true \
	}
#define PLAIN(code) LISTED(code, "")
#define EIGHT(a, b, c, d, e, f, g, h) \
	PLAIN(a), PLAIN(b), PLAIN(c), PLAIN(d), PLAIN(e), PLAIN(f), PLAIN(g), PLAIN(h)

static const struct language languages[] = {
	{ "en", "american british canadian english", "", .strips = SCRIPT_LATIN },
	{ "en-GB", "", "", .strips = SCRIPT_LATIN },
	{ "en-CA", "", "", .strips = SCRIPT_LATIN },
	{ "en-AU", "", "", .strips = SCRIPT_LATIN },
	{ "fr", "french", "", .strips = SCRIPT_LATIN },
	{ "it", "italian", "", .strips = SCRIPT_LATIN },
	{ "pt", "portuguese brazilian", "", .strips = SCRIPT_LATIN },
	{ "nl", "dutch nederlands", "", .strips = SCRIPT_LATIN },
	{ "es", "spanish", "Ñ", .strips = SCRIPT_LATIN },
	{ "de", "ngerman ogerman german swiss", "", SCRIPT_LATIN, .german = true },
	{ "tr", "turkish", "ÇĞİÖŞÜ", SCRIPT_LATIN, .dotted_i = true },
	{ "el", "greek", "", .strips = SCRIPT_GREEK },
	{ "he", "hebrew", "", .strips = SCRIPT_HEBREW },
	{ "none", "bulgarian esperanto faroese foeroyskt", "", .strips = SCRIPT_NONE },
	{ "pl", "polish", "", .strips = SCRIPT_NONE },
	{ "cs", "czech", "", .strips = SCRIPT_NONE },
	{ "hu", "hungarian", "", .strips = SCRIPT_NONE },
	{ "sv", "swedish svenska", "", SCRIPT_NONE, .debian_is_latin1 = true },
	{ "da", "danish dansk", "", .strips = SCRIPT_NONE },
	{ "no", "norwegian norsk bokmaal bokmål nynorsk", "", SCRIPT_NONE,
	    .debian_is_latin1 = true },
	{ "fi", "finnish", "", .strips = SCRIPT_NONE },
	{ "ru", "russian", "", .strips = SCRIPT_NONE },
	{ "uk", "ukrainian", "", .strips = SCRIPT_NONE },
	{ "ko", "korean", "", .strips = SCRIPT_NONE },
	{ "ja", "japanese", "", .strips = SCRIPT_NONE },
	LISTED("ca", "catalan catala"),
	LISTED("ga", "irish"),
	LISTED("gd", "gaelic"),
	LISTED("gl", "galician"),
	{ "gv", "manx", "", SCRIPT_NONE, .debian_is_latin1 = true, .marks_are_tiles = true },
	{ "az", "", "", SCRIPT_NONE, .dotted_i = true, .marks_are_tiles = true },
	/* The rest of ISO 639-1. */
	EIGHT("aa", "ab", "ae", "af", "ak", "am", "an", "ar"),
	EIGHT("as", "av", "ay", "ba", "be", "bg", "bh", "bi"),
	EIGHT("bm", "bn", "bo", "br", "bs", "ce", "ch", "gn"),
	EIGHT("co", "cr", "cu", "cv", "cy", "dv", "dz", "ee"),
	EIGHT("eo", "et", "eu", "fa", "ff", "fj", "fo", "fy"),
	EIGHT("ho", "hr", "ht", "hy", "hz", "ia", "id", "ie"),
	EIGHT("ig", "ii", "ik", "io", "is", "iu", "jv", "ka"),
	EIGHT("kg", "ki", "kj", "kk", "kl", "km", "kn", "kr"),
	EIGHT("ks", "ku", "kv", "kw", "ky", "la", "lb", "lg"),
	EIGHT("li", "ln", "lo", "lt", "lu", "lv", "mg", "mh"),
	EIGHT("mi", "mk", "ml", "mn", "mr", "ms", "mt", "my"),
	EIGHT("na", "nb", "nd", "ne", "ng", "nn", "nr", "nv"),
	EIGHT("ny", "oc", "oj", "om", "or", "os", "pa", "pi"),
	EIGHT("ps", "qu", "rm", "rn", "ro", "rw", "sa", "sc"),
	EIGHT("sd", "se", "sg", "si", "sk", "sl", "sm", "sn"),
	EIGHT("so", "sq", "sr", "ss", "st", "su", "sw", "ta"),
	EIGHT("te", "tg", "th", "ti", "tk", "tl", "tn", "to"),
	EIGHT("ts", "tt", "tw", "ty", "ug", "ur", "uz", "ve"),
	EIGHT("vi", "vo", "wa", "wo", "xh", "yi", "yo", "za"),
	PLAIN("gu"),
	PLAIN("ha"),
	PLAIN("hi"),
	PLAIN("zh"),
	PLAIN("zu"),
};

const struct language *
language_default(void)
{
	return &languages[0];
}

bool
language_is(const struct language *language, const char *code)
{
	struct text name = text_of(language->name), first;

	text_split(&name, '-', &first);
	return text_is(first, code);
}

const struct language *
language_of_code(struct text code)
{
	for (size_t i = 0; i < COUNT_OF(languages); i++)
		if (text_is(code, languages[i].name))
			return &languages[i];
	return NULL;
}

bool
language_find(struct text name, const struct language **language, struct error *error)
{
	const struct language *found = language_of_code(name);

	if (found == NULL)
		return FAIL(error, ERROR_USAGE,
		    "lang must be a two-letter code of ISO 639-1, such as en or pl; or en-GB, en-CA, en-AU or none; not %s",
		    quote(name).text);
	*language = found;
	return true;
}

const struct language *
language_of_list(struct text name)
{
	struct text stem, file;

	if (!text_split(&name, '-', &stem))
		return NULL;
	for (size_t i = 0; i < COUNT_OF(languages); i++)
		for (struct text rest = text_of(languages[i].debian_files);
		     text_token(&rest, &file);)
			if (text_equal(file, stem))
				return &languages[i];
	return NULL;
}

const struct language *
language_of_hunspell(struct text name)
{
	const struct text code = text_first(name, text_span_until(name, TEXT("_-")));
	const struct text region = text_after(name, code.length);

	/* Languages such as Kurmanji, kmr_Latn, have only a code of three letters. */
	if (code.length == 3 && region.length > 2 && region.at[0] == '_' &&
	    ascii_is_letter(text_byte(region, 1)) && !ascii_is_lower(text_byte(region, 1)))
		return language_of_code(TEXT("none"));
	return code.length == 2 ? language_of_code(code) : NULL;
}
