/*
 * English slurs and obscenities; words that are coarse, sexual or a slur in only one sense; and
 * corrections to SCOWL and WordNet. All are model-labelled.
 */
#include "dict/labelled.h"

#define PLAIN "-"
#define NOUN "- s"
#define NOUN_ES "- es"
#define NOUN_Y "y ies"
#define VERB "- s ed ing"
#define VERB_E "e es ed ing"
#define VERB_ES "- es ed ing"
#define DOUBLED "ed ing" /* for a stem whose last letter has been doubled */
#define ADJECTIVE_Y "y ier iest ily iness"
#define COMPARED "er est"

const struct stems english_offensive[] = {
	{ NOUN,
	    "abbo abo apeshit arsehole asshat asshole assmunch asswipe batshit beaner "
	    "blackamoor blowjob bohunk bollock bollocking boong bulldyke bullshit bullshitter "
	    "bumfuck buttfucker butthole caffer caffre carpetmuncher chickenshit chinkie "
	    "clusterfuck cocksucker cocktease cockteaser coolie coonass cumshot cunt dago "
	    "darkey darkie dickhead dickwad dipshit dogshit dumbfuck faggot faggoting fucker "
	    "fuckface fuckhead fucking fuckoff fucktard fuckup fuckwad fuckwit fudgepacker "
	    "gangbang gangbanger ginzo gobshite golliwog golliwogg gollywog gook greaseball "
	    "handjob hebe honkey honkie horseshit hunkie hymie injun jackshit jap jerkoff "
	    "jigaboo jiggaboo jism jizz kaffer kaffir kafir kike kraut krauthead lesbo lezza "
	    "lezzie libtard milf mindfuck minge mong mongoloid motherfucker mulatto munter "
	    "negro negrohead negroid negroism negrophil negrophile nigga niggah nigger "
	    "niggerhead niglet nigra octoroon ofay paki piccanin pickaninnie pisshead polack "
	    "poofter poontang quadroon quim raghead ratshit redskin rimjob sambo schvartze "
	    "schwartze sheeney sheenie shemale shiksa shikse shit shitbag shite shitface "
	    "shithead shithole shithouse shitkicker shitlist shitload shitstorm shitter "
	    "shitwork shvartze slanteye smartarse spaz spic spick spik squaw towelhead "
	    "trannie twat wanker wetback whitey whoreson wigger wog wop yid zipperhead" },
	{ NOUN_ES,
	    "badass coonass dago dumbass ginzo jewess jizz lez lezz mulatto negress negro "
	    "sambo smartass spazz" },
	{ NOUN_Y, "chink dark faggotr honk lezz picaninn piccaninn pickaninn trann" },
	{ VERB, "assfuck bollock buttfuck faggot fistfuck fuck gangbang mindfuck nigger wank" },
	{ DOUBLED, "bullshitt shitt spazz" },
	{ ADJECTIVE_Y, "cunt fagg nigger shitt wank" },
	{ PLAIN,
	    "badassed chinaman chinamen cocksucking cooly cuntish faggeries faggery faggotty "
	    "faggoty fuckable fuckin jewed jewing motherfucking negroidal niggaz niggerdom "
	    "niggerish niggerism niggerisms niggerling niggerlings shat shegetz shited "
	    "shitfaced shiting shitless sonofabitch sonsofbitches unfuckable whities" },
	{ VERB_ES, "bollocks" },
	{ NULL, NULL },
};

const struct stems english_rude[] = {
	{ NOUN,
	    "anal areola arse ballsack bastard biatch bimbo bint blackie blowie boche boner "
	    "bonk boob boobie brothel bugger bum bunghole butt butthead buttplug callgirl "
	    "cameltoe camwhore catamite chink circlejerk clit cock cojone condom cooch "
	    "coochie coon cornhole crap crapper creampie cretin cripple cuckold cum "
	    "deepthroat dick dildo dildoe dominatrix dong douche douchebag dyke ejaculation "
	    "erection fag fagot fart fellatio fellator fisting floozie footjob foreskin "
	    "genital gigolo gimp gippo goddam goddamn gonad goy gringo gyp gypper gyppo "
	    "hardon harlot hentai homo hooker incest jackoff jailbait jew knobhead ladyboy "
	    "lech libido masturbation masturbator mick midget mofo molestation molester moron "
	    "mothafucka nazi neonazi nipple nonce nookie nude nudie nutsack nymphet nympho "
	    "nymphomaniac orgasm paedo paedophile paleface papist pecker peckerwood pederast "
	    "pedo pedophile perv pervert pikey pimp pissant pisser pisspot poo poof poofta "
	    "pooftah poon poop poove porn porno pornographer pouf prick prostitute pube "
	    "punany queef queer raper rapist rectum redneck retard schlong scrote scrotum "
	    "scumbag semen sexpot shag shagger shtup skank slag slattern slut smegma smut "
	    "sodomist sodomite spastic sperm splooge spooge spunk strapon stripper striptease "
	    "strumpet swastika tadger testicle threesome tit tittie todger tosser tribade "
	    "trollop turd twink upskirt vagina vibrator voyeur vulva wazoo whorehouse "
	    "whoremaster whoremonger" },
	{ NOUN_ES,
	    "analingus anilingus anus ass bimbo bitch clitoris coitus cunnilingus dildo "
	    "dominatrix jackass penis phallus piss putz sex superbitch" },
	{ NOUN_Y,
	    "bastard bestialit bitcher boob bugger fann flooz huss nanc nook org pederast "
	    "pornograph puss slutter sodom titt" },
	{ VERB,
	    "bonk bugger cuckold damn dick fart felch goddamn molest orgasm pervert pimp poo "
	    "poop retard skank spunk strumpet trollop" },
	{ VERB_E,
	    "ars crippl douch ejaculat fellat fornicat masturbat perv prostitut rap sodomis "
	    "sodomiz stripteas whor" },
	{ VERB_ES, "bitch bollox outbitch piss sex sext" },
	{ DOUBLED, "crapp cumm fagg gypp shagg shtupp slagg slutt" },
	{ ADJECTIVE_Y, "bitch crapp horn kink piss porn raunch sex skank slutt smutt" },
	{ PLAIN,
	    "anally assed autoerotic bastardly bdsm bewhore bitchen bitchin bondage bukkake "
	    "clitoral clitorides coital coitally coprophilia cripple dammit damnit dikey "
	    "dykey dykier dykiest erotic erotica erotics erotism faggings fuckery genitalia "
	    "goddamed goddaming goddammed goddamming goddammit goddamnit goyim goyish "
	    "homoerotic hunkies incestuous incestuously intercourse labia lovemaking "
	    "masturbatory necrophilia nudities nudity nymphomania orgasmic orgiastic "
	    "paedophilia pedophilia pee peed peeing pees penile phalli phallic poofy pooves "
	    "pornographic pornographically pussier pussiest queerish rapey rednecked scrota "
	    "scrotal sexts sexual sexuality sexually sheenies sheeny sluttish sluttishly "
	    "sluttishness testes testis titted topless vaginae vaginal vaginally vulvae "
	    "vulval vulvar wankery whoredom whoredoms whoreish whorish whorishly wtf "
	    "zoophilia" },
	{ PLAIN,
	    "bawd bawds butches glandes glans greaser greasers letch letches merde merdes muff "
	    "muffs nance nances penes pommies pommy poperies popery randier randiest randy "
	    "syph syphs" },
	{ NULL, NULL },
};

const struct stems english_everyday[] = {
	{ NOUN,
	    "airbag airline airway alleyway alloy aloe anime app aqua asp aster atoll auger "
	    "auntie avatar awl backseat barista beanie biotech birdie bistro bitcoin bloke "
	    "bot breaker breakout burrito campfire carb carer catcher cauldron celeb "
	    "cellphone changer chaser chihuahua combo conveyor copycat coupe cutie cyborg "
	    "dahlia daycare deli digger dinar diode diva divan doc doggie donut druid duster "
	    "earbud earful earthling echelon eggnog egret elixir emoji emu enforcer epiphany "
	    "euro ewe eyelet fairytale falafel fireball firehouse fixer flyer folio footer "
	    "fryer fundraiser futon gamer gator gearbox gecko genome giver goodbye griffin "
	    "grout grownup guava haiku hairpin hashtag hater headset helix hipster hitter "
	    "hoodie hotdog hotline imam impala ingot inset intro islet isotope jeep kart "
	    "kebab keypad kicker kiosk landline lasagna latte lea learner lemur leprechaun "
	    "login lotto lout mage makeover mantra margarita martini medic meme mesa mic "
	    "midtown milkshake mindset mobster mocha mullet nacho nave nib ninja nub octet "
	    "oddball orb orc otter owlet padlock paintball parka peso pesto piazza pic "
	    "pinball pip piper pita playbook podcast pug pulsar racer rainforest rapper "
	    "raptor ratchet realtor reboot rematch restroom ringer ringtone risotto rover "
	    "rupee saga salsa samba sander sawmill scone scooter seabed seagull seatbelt "
	    "seeker selfie sentinel sepal serf settee shaker shaman shard shilling shoebox "
	    "shooter shootout shredder sidebar sidecar sinker sitar sleepover slider "
	    "smartphone smiley smoothie snapper solstice spender spinner spoiler squid "
	    "stairwell stamen starling startup steamer steed stoat stooge strudel stylist "
	    "subtext supernova suture tamale tapir teaser techie tern thruster tibia ticker "
	    "timeline timeout tine titan toner tracker tram transporter triad trope trove "
	    "tsunami tuber turbo tutu ukulele username vassal vixen voicemail vole walkway "
	    "watcher webcam webinar weevil weir wheelie wiki wolverine wraith yogi zeppelin" },
	{ NOUN_ES, "albatross inbox mantis remix sandbox superhero thermos thrush toolbox truss" },
	{ VERB,
	    "bleep blog chomp email outsource reheat repaint resend scoot sculpt snack spam "
	    "stream text troll tweet unfriend upload" },
	{ VERB_E, "aerat deactivat emot googl hydrat rehir tith vap" },
	{ DOUBLED, "blogg spamm" },
	{ PLAIN,
	    "abs aft ahem airman airmen alchemy amazon amongst anise antarctic anti arugula "
	    "asunder atop atrium autism autopilot axe bah bingo bionic bling broadband "
	    "burgundy burnout cardio chai cheeky cheesy chutney clingy congrats cress "
	    "cybersecurity daresay deathly doable dodgy dreamt drywall duh ethanol fennel "
	    "feral feta fistful flax freestyle gelato ginseng gluten grail gran granola grey "
	    "hardworking hazmat headless heroics hex hmm holographic hubris hula hummus "
	    "iconic inbound indie internet kale karaoke kinetic lactose lawfully learnt "
	    "legwork magma malware manga meth mid miso mozzarella nth ochre offline offside "
	    "onboard online onstage onwards onyx ooh oregano origami paparazzi paranormal "
	    "pastrami payback payout peachy pearly pediatric playtime polenta pox propane "
	    "quinoa ramen ravioli retro robotic rosewood saline samurai sans scuba scurvy "
	    "seismic sepia septic sesame shale silicone ska smokey sonar soy sparkly spiky "
	    "squishy stead steely sternum suet sumo sushi synergy taupe teal teary techno "
	    "teddies teddy thanksgiving thirdly throes tidings tier tiered titanic titanium "
	    "tofu transgender triage undefeated underway unharmed unimaginable uninvited "
	    "unlit unloved unmet untamed unwed vantage vegan wasabi weirdly whey whomever "
	    "wifi winery wireless wonky wrinkly yay yikes zeroes" },
	{ NULL, NULL },
};

const struct stems english_obscure[] = {
	{ COMPARED,
	    "absolut acrid acut advers ampl ancient apt arch astut august auster awfull "
	    "awkward barren blank blith brusqu chic chief complet concis correct corrupt coy "
	    "crooked cross cunning curt dapper darned demur devout direct divin doggon drabb "
	    "droll eager even evil exact extrem fickl flipp flush forward funn gauch golden "
	    "gruesom hal headr hollow honest human impur inan insan intens jagged joyfull "
	    "just lavish lax left lewd lik lith minut moist naiv nud numb obscen obtus often "
	    "opaqu patient perfect pert precis privat proper purpl ragged rapid real recent "
	    "rif right robust rotten rugged rumm sallow savag scant secur sedat seren sheer "
	    "silent slender snid sober solemn solid spruc squalid squint staid stanch stolid "
	    "suav sublim sullen superb suppl swank swell swish tart taut ters timid tired "
	    "trit unclean unclear unfair uniqu unkind unsaf unsound untru unwis urban vivid "
	    "vulgar wann we wicked winsom wooden wrong wry yellow" },
	{ PLAIN,
	    "abash abler ablest achier achiest acrider acutes adepts adobes afters agings "
	    "airiest alga aliened alohas alpines ameba amebae amebas amir amirs anon anons "
	    "anted anteed antes antis aping aquas archest ardors artsier artsiest ashcan "
	    "ashed ashing assort audios awing ayes azures baaed baaing baas balds ballsed "
	    "ballses bandies bandiest banes bani barest baser basest bate bated bates bating "
	    "beadier beaned bedder beeves belled benders berthed bettor bettors biassing "
	    "bided blase blued bluffest bluing bods bonier boniest bootee bossiest brights "
	    "bummest cagier cagiest cahoot calk calve castled casuals chaster chi chillest "
	    "coaled cods coked cols compactest coned coning connote costed cowing coxed "
	    "coxing crofts cuing curs dados dags dais daises dales damps daunt deaves decease "
	    "deeps deers dells densest destine detente detentes dimer dingiest dinned dins "
	    "direr direst dis dobs dossed doter downier drabs drily drys duffed duffing dungs "
	    "earthed earthier eave ebonies edger eerier eeriest eking elate elates ells "
	    "emceed enamor enamors engross equines ergo evenest eying falser fating fattier "
	    "feinted fellers felted fer fests feting fiats fiche fierier firths fleeter "
	    "fleetest flied fliest floras fluting fogies fogy foots fores fortes founts "
	    "fowled fowls foxed foxier frats frilled fulled fulls furors furred gads galosh "
	    "gamest garbs gassier gassiest geed gees gelds geneses genii gens gentles gerund "
	    "gibed gibing giblet gilts gingers ginned glens gofer gofers golds golfs gooier "
	    "gooiest goosed gooses grimier gumbos gustier guyed haled hales haling haloed "
	    "halon hasted hastes hatreds hatted hatting hayed hays headier headiest heaths "
	    "heisted herbals heroins hes hided hidings highers hims hinds hived hiving hoboes "
	    "hods hokier holing hols homier hoofed hooped horded hotted hotting hove hows "
	    "icier iciest idlest ilks impend impetuses inbreed infix inkier inkiest inroad "
	    "ins instep interne inters intestate iotas ivied jades jell jelled jells jived "
	    "jutes keened keens kens kitted lacier lade laded lades lambed lamed lames lams "
	    "languors larges lathed laths lats lavs lazies leas leeriest lees lefts legals "
	    "letups libels lilted limed limpest lithest livest loams loge loges loonie "
	    "loonier loos lousing lupine luvs maced macs mads magics maizes mams mantises mas "
	    "maters matts medias meg megs melees meres mes metaled meths meting mewed mews "
	    "mien miens miffs miked mils minored mintier mires moated moneys mooed mooted "
	    "moots mores morns motleys motlier mottle mottoes moused mouses muss mussed musts "
	    "muter mutest naivete nans nasals nattier nattiest nays nebulae nee netts newsier "
	    "nobs noes noised nosier nosiest nutted oared oaring octal offs ohs oilier "
	    "oiliest oinked okras onuses optima opuses orals orients outran ova palled palls "
	    "pantie paps pares pate pates pavings peaces pended pends peps petered petites "
	    "pettier pied piked pimpled pis plaids polios politer pols poms pones ponied "
	    "ponying precis prewar profs puds puffers punier punkest pureed qua quailed "
	    "queened quested quids quins racier rared rares rasher rashest ravels rawer "
	    "rawest readier reals rebated rebind redden reefed relaid remoter retrod riced "
	    "rices risque rooked rooter rotas rouges roved rubes rubier ruing rums sades "
	    "sager sagest sainted salter saltest salves sames scad scads scalar scalier "
	    "scanted scants secs sedater seedier seeings setts shads sheathe sheered sheers "
	    "shes shinned shinny sics sines siring slayed sleeks sleeted sleets slier sliest "
	    "slitter slummer slyer slyest snailed snit snits snuggest snugs soapier sodded "
	    "soled soli soling sols sootier sootiest sorer sorta sourer sourest sourly sparer "
	    "sparest spates sperms spiels spited spites spreed sprier spriest stagings staled "
	    "staler stales stalest stanch stater statics steads steins stouts strewed stymie "
	    "supers sups swanks tads tams tandems tangoed tangs tannest tared tares taros "
	    "tarries tarted tarting tatties tawnier teaks teals teared teds temped tempi "
	    "tensors tented testier thees theist theists thereon thous tiding tilde tiler "
	    "ting tings tinnier tinniest tinsels tipsier titling togae toged togged toging "
	    "tors torts totted totting toughed trebled treed tripos tromp tromps trouts "
	    "truanted trued trues tufted tums tunas tundras tuns turfed turfs tushes twee "
	    "unfits unman unmans unsay unsays unset uteri vacs vasts vatted veges vegs verier "
	    "veriest viced viler visaed vised vises vogues warier wariest weals weeing wees "
	    "welsh welted welters wens whats whens wheres whiled whiles whited whys wilier "
	    "wiliest wimped wined wirier wiriest wised wises wising wispier wist wive wizes "
	    "woks wolfs wont woofed yeahs yeas yens yeps yeses yessed yest yous yuks yups "
	    "zanies zeds" },
	{ NULL, NULL },
};

const struct stems english_abbreviations[] = {
	{ PLAIN,
	    "bs cs csc csch dkl ds fs gs hhd hs js kb kcal ks lm ln ls lx mb mf ms ns ps psia "
	    "psid qs rs ss ts ws xs zs" },
	{ NULL, NULL },
};

const struct stems english_no_nouns[] = {
	{ PLAIN, "an are as at be has he his in is it its may me or us was who" },
	{ NULL, NULL },
};

const struct stems english_animals[] = {
	{ NOUN,
	    "alligator amphibian badger bat bear beaver boa carp chameleon chicken cod crane cub "
	    "cuckoo dodo dolphin donkey duck duckling eel gopher grouper gull haddock halibut "
	    "hedgehog herring kiwi leopard lobster loon mackerel mink mole mongrel mussel "
	    "otter partridge piranha prawn predator primate quail raccoon rook sardine scallop "
	    "seal shrew shrimp skunk sloth slug squid tentacle tiger trout tuna turtle tusk "
	    "weasel whale wildcat yak" },
	{ NOUN_ES, "catfish crayfish lynx octopus ostrich shellfish swordfish" },
	{ NOUN_Y, "anchov bunn canar" },
	{ NULL, NULL },
};
