// How assistants decline in languages other than English. Patterns are in lower case, without accents on Latin letters.

interface Language {
  /** Declines by itself: "I do not know", "there is no information". */
  declines: string;
  /** A sentence with all three declines too: "the documents do not mention". */
  not: string;
  source: string;
  tell: string;
}

/** In these, each alternative matches whole words, and `*` stands for any ending. */
const SPACED: Readonly<Record<string, Language>> = {
  Spanish: {
    declines: `no lo se|no se$|no se (?:cuant*|cual*|como|donde|cuando|quien*|que|si|la respuesta)|desconozco|no (?:te |le |lo )?(?:puedo|podria decir*|pude|encuentro|encontre|dispongo|cuento con|tengo|he (?:podido|encontrado)|estoy segur*)|no (?:es posible|se puede|podemos) (?:respond*|determin*|saber*)|no (?:hay|existe|tenemos|se (?:encontro|encuentra|proporciona|dispone de)) (?:suficiente* |ninguna? )?(?:informacion|datos|mencion)(?:$| (?:sobre|acerca|al respecto|disponible*|suficiente*|especific*|relevante*|en (?:el|los) (?:context|document|text)*))|no se (?:menciona|especifica)*`,
    not: 'no|ningun*',
    source:
      '(?:el|los|las|la|del|est[eoa]s?) (?:documentos?|documentacion|textos?|contexto|pasajes?|fuentes?|fragmentos?)|informacion (?:proporcionada|disponible$)',
    tell: 'mencion*|especific*|indica*|dicen?|contienen?|incluyen?|proporcionan?|aparecen?|figuran?|consta|encuentra|hablan?|ofrecen?|estan? (?:en|disponible* en|presente*)',
  },
  Portuguese: {
    declines: `nao (?:sei|tenho|encontrei|consigo|consegui|posso|disponho|possuo)|nao (?:e|foi) possivel (?:responder|determinar|saber)|nao (?:ha|existem?|temos) (?:nenhuma )?(?:informac*|dados|mencao)(?:$| (?:sobre|a respeito|suficiente*|disponive*|nos? (?:context|document|text)*))`,
    not: 'nao|nenhum*',
    source:
      '(?:[nd]?[oa]s?|nest[ea]s?|est[ea]s?) (?:documentos?|documentacao|textos?|contexto|trechos?|fontes?|passagens)',
    tell: 'mencion*|especific*|informam?|indica*|diz|dizem|contem|inclu*|fornecem?|consta*|aparece*|traz*|esta (?:nos?|disponivel|presente)',
  },
  Italian: {
    declines: `non (?:lo |ti |le )?(?:so|saprei|posso|riesco|trovo|dispongo|ho|sono in grado)|non e possibile (?:rispondere|determinare|stabilire)|(?:non (?:ci sono|abbiamo|sono presenti)|nessuna) (?:informazion*|dati)(?:$| (?:su|sul*|riguardo|in merito|sufficienti|disponibil*))|non (?:e|viene) (?:specificat|menzionat)*`,
    not: 'non|nessun*',
    source:
      'documenti|(?:il|nel|dal|questo) (?:documento|testo)|documentazione|testi|contesto|passaggi|brani|fonti|informazioni fornite',
    tell: 'menzion*|specifica*|indica*|dice|dicono|contiene|contengono|riporta*|fornisc*|present[ei]|compare|parla*|disponibil[ei] ne*|trova',
  },
  French: {
    declines: `je (?:ne|n) (?:le |l |vous )?(?:sais|peux|trouve|dispose|connais|parviens|ai|suis) (?:malheureusement |donc )?(?:pas|aucun*|d aucun*)|je l ignore|(?:impossible|pas possible) de (?:repondre|determiner|savoir)|(?:aucune|pas d|pas assez d) (?:information*|mention)(?:$| (?:sur|concernant|a ce sujet|disponible*|n est (?:disponible|fournie|donnee)))|pas (?:precise|mentionne)e?s?$`,
    not: 'pas|aucun*|rien',
    source:
      '(?:les?|la|ces?|du|des) (?:documents?|documentation|textes?|contexte|passages?|extraits?|sources?|informations fournies)',
    tell: 'mentionn*|precis*|indiqu*|dit|disent|contien*|fourni(?:t|ssent)|figure*|parle*|apparai*|trouve*|(?:disponible|present)* dans|permet* pas de (?:repondre|determiner|savoir)',
  },
  German: {
    declines: `(?:ich weiss|weiss ich)(?: \\S+){0,3} nicht|(?:ich (?:kann|konnte)|(?:kann|konnte) ich)(?: \\S+){0,9} (?:nicht|keine*|nichts)|keine (?:\\S+ )?(?:informationen|information|angaben?|auskunft) (?:zu*|uber|dazu|daruber|vor|finden|gefunden)|(?:ich habe|habe ich|mir liegen|liegen mir|dazu|daruber)(?: \\S+){0,3} keine (?:\\S+ )?(?:information*|angabe*|daten)|nicht beantworte*`,
    not: 'nicht|nichts|kein*',
    source:
      '(?:de[mnr]|die|das|im|diese*)(?: \\S+en?)? (?:dokument(?:e|en|ation)?|text(?:e|en)?|kontext|unterlagen|quellen?|passagen)',
    tell: 'erwahn*|enthalt*|angegeben|genannt|nenn*|steht|hervor|sag(?:t|en)|finden?|angaben?|information*',
  },
  Dutch: {
    declines: `(?:ik weet|weet ik)(?: \\S+){0,3} niet|(?:ik kan|kan ik)(?: \\S+){0,8} (?:niet|geen)|(?:ik heb|heb ik)(?: \\S+){0,3} geen|geen (?:informatie|gegevens) (?:over|beschikbaar|gevonden)`,
    not: 'niet|niets|geen',
    source: 'documenten|(?:het|dit) document|teksten|de (?:\\S+ )?(?:tekst|context|bronnen)',
    tell: 'vermeld*|genoemd|noem*|staat|bevat*|zeg*|vinden',
  },
  Scandinavian: {
    declines: `j[ae]g (?:vet|ved|kan|har|hittar|finner|finder)(?: \\S+)? (?:inte|ikke|ingen)|(?:vet|ved|kan) j[ae]g (?:\\S+ )?(?:inte|ikke)|ingen (?:information|informasjon|oplysninger) om`,
    not: 'inte|ikke|ingen|inget',
    source: 'dokumente*|texte[nr]*|tekste[nr]*|konteksten|kontexten',
    tell: 'namn*|n(?:e|æ)vn*|fr[ae]mgar|star|innehaller|in[nd]eholder|anges',
  },
  Polish: {
    declines: `nie (?:wiem|mam|moge|potrafie|znalaz*|posiadam|znam|jestem w stanie)|(?:brak|nie ma) (?:informacji|danych)(?:$| (?:o|na temat|dotycz*))`,
    not: 'nie|brak',
    source: 'dokument(?:y|ach|acja|acji)?|dokumencie|tekst(?:y|ach)?|tekscie|kontekst|kontekscie',
    tell: 'zawiera*|wspomina*|podaj*|podano|mowi*|informacji',
  },
  Russian: {
    declines: `не (?:знаю|могу|можу|маю|наш[её]л|нашла|знайш*|располагаю)|у мен[яе] (?:нет|немає)|(?:нет|немає|недостаточно) (?:информации|данных|сведений|інформації|даних)(?:$| (?:об?|про|для|по))|невозможно (?:ответить|определить)|не удалось найти (?:информац|ответ)*`,
    not: 'не|нет|немає|отсутству*|відсутн*',
    source: 'документ*|текст*|контекст*|источник*|материалах|джерел*',
    tell: 'указан*|упомина*|содерж*|сказано|говорится|информаци*|сведени*|вказан*|згаду*|міст(?:ить|ять)|інформаці*',
  },
  Turkish: {
    declines: `bilmiyorum|bilgim (?:yok|bulunm*)|bulamadım|(?:cevap|yanıt|bilgi) veremi*|(?:cevap|yanıt)layam*|bilgiye sahip degilim|(?:hakkında|dair|ilgili|konuda)(?: \\S+){0,2} bilgi (?:yok*|bulunma*)`,
    not: 'yok*|degil*|\\S+m[aeıi](?:makta|mekte|mıs|mis|yor)*',
    source: 'belge*|metin*|metn*|baglam*|dokuman*',
    tell: 'bilgi*|belirtil*|bahsed*|yer',
  },
  Indonesian: {
    declines: `saya (?:tidak|tak|belum) (?:tahu|dapat|bisa|memiliki|punya|menemukan|mengetahui)|tidak (?:ada|terdapat) (?:informasi|maklumat) (?:tentang|mengenai|terkait)`,
    not: 'tidak',
    source: 'dokumen|teks|konteks',
    tell: 'disebutkan|menyebutkan|tersedia (?:di|dalam)|ditemukan|memuat|tercantum|informasi|menjelaskan',
  },
  Vietnamese: {
    declines: `toi khong (?:biet|co|the|tim thay|ro)|khong (?:co|tim thay|đu) thong tin (?:ve|nao|đe)`,
    not: 'khong',
    source: 'tai lieu|van ban|ngu canh',
    tell: 'đe cap|neu|noi|cung cap|thong tin',
  },
  Arabic: {
    declines: `لا (?:أعرف|اعرف|أعلم|اعلم|أستطيع|يمكنني|أملك)|ليس*(?: لدي| عندي)|لم (?:أجد|أتمكن)|لا (?:توجد|تتوفر) (?:لدي|معلومات)`,
    not: 'لا|لم|غير|ليس*',
    source: '\\S*(?:مستند|وثائق|وثيق|نصوص|النص|سياق)*',
    tell: '\\S*(?:ذكر|مذكور|حتوي|تضمن|معلومات|موجود)*',
  },
  Hindi: {
    declines: `(?:मुझे|मेरे पास)(?: \\S+){0,12} (?:नहीं (?:पता|मालूम|मिल*)|(?:पता|मालूम|जानकारी) (?:उपलब्ध )?नहीं)|नहीं जानत*|(?:उत्तर|जवाब) नहीं दे|बारे में (?:कोई )?जानकारी (?:उपलब्ध )?नहीं`,
    not: 'नहीं',
    source: 'दस्तावे*|संदर्भ*|पाठ',
    tell: 'जानकारी|उल्लेख|बताया',
  },
  Bengali: {
    declines: `জানি না|জানা নেই|(?:আমার কাছে|সম্পর্কে)(?: \\S+){0,4} তথ্য নেই|উত্তর দিতে পারছি না`,
    not: 'নেই|না',
    source: 'নথি*|ডকুমেন্ট*',
    tell: 'তথ্য|উল্লেখ',
  },
  'Persian and Urdu': {
    declines: `نمی ?(?:دانم|توانم)|(?:اطلاعات*|اطلاعی)(?: \\S+){0,4} ندارم|(?:مجھے|میرے پاس)(?: \\S+){0,8} (?:(?:معلوم|معلومات|علم) نہیں|نہیں (?:معلوم|پتہ))`,
    not: 'نیست|نشده|ندارد|نہیں',
    source: 'اسناد|متن|دستاویز*',
    tell: 'ذکر|اشاره|اطلاعات*|معلومات',
  },
  Hebrew: {
    declines: `(?:אני לא|איני|אינני) (?:יודע*|יכול*)|אין לי (?:מספיק )?מידע|לא מצאתי`,
    not: 'לא|אין|אינם|אינו',
    source: '[בה]מסמ*|[בה]טקסט',
    tell: 'מידע|מוזכר*|מצוין|מציינ*',
  },
  Greek: {
    declines: `δεν (?:το )?(?:γνωρίζω|ξέρω|μπορώ|έχω|βρήκα)`,
    not: 'δεν',
    source: 'έγγραφ*|κείμεν*',
    tell: 'αναφέρ*|πληροφορί*',
  },
  Romanian: {
    declines: `nu (?:stiu|am gasit|pot raspunde|(?:am|detin)(?: \\S+)? informati*)`,
    not: 'nu',
    source: 'documente(?:le)?|documentul|textul|contextul',
    tell: 'mentione*|mentionat*|specifica*|contine?',
  },
  Czech: {
    declines: `nevim|nemohu|nedokazu|nemam(?: \\S+){0,3} informac*`,
    not: 'neni|nejsou|neuvad*|neobsahuj*',
    source: 'dokument(?:y|u|ech)?|textu|kontextu',
    tell: 'uveden*|neuvad*|informac*',
  },
};

/** Languages that put no spaces between words, or join their endings on. */
const UNSPACED = [
  '不知道|我不清楚|[无無]法(?:回答|确定|確定|得知)|我[无無]法|[没沒]有?(?:提到|提及|找到相[关關]|相[关關](?:的)?(?:信息|資訊|资料|資料))|未提[及到]|未找到相[关關]',
  '(?:文[档檔件本]|资料|資料|上下文|段落|我)[^，。]{0,6}(?:[没沒]有|未|不包含)[^，。]{0,30}(?:信息|資訊|说明|說明|内容|內容|数据)',
  '[わ分]かりません|[わ分]かりかね|答え(?:でき|られ|することができ)(?:ません|かね)|(?:記載|言及|記述)(?:が|は|されて)(?:あり|い|おり|ござい)ません|情報[はが](?:あり|ござい|見つかり|見当たり|含まれてい|含まれており)ません',
  '모르겠|모릅니다|알 수 없|답변(?:을 |해 )?(?:드릴|할) 수 없|정보[가는를] (?:없|찾을 수 없|포함되어 있지 않)|(?:언급|명시)(?:되어 있지|되지|하지) 않|(?:문서|자료)[^.]{0,40}나와 있지 않',
  'ไม่ทราบ|ไม่(?:มี|พบ)ข้อมูล|ไม่ได้(?:ระบุ|กล่าวถึง)|ไม่สามารถตอบ',
];

/** `$` in a pattern is the end of the sentence. */
const anyWords = (...patterns: string[]): RegExp =>
  new RegExp(` (?:${patterns.join('|').replaceAll('*', '\\S*').replaceAll('$', '(?= $)')}) `);

const LANGUAGES = Object.values(SPACED);
const DECLINES = anyWords(...LANGUAGES.map(({ declines }) => declines));
const DECLINES_UNSPACED = new RegExp(UNSPACED.join('|'));
const SILENT_SOURCES = LANGUAGES.map(({ not, source, tell }) => [not, source, tell].map((each) => anyWords(each)));

const APOLOGY = anyWords(
  'lo siento|lo lamento|lamentablemente|desafortunadamente|desgraciadamente|por desgracia|disculp[ae]*|perdon|hola|gracias',
  'desculpe|sinto muito|lamento|infelizmente|ola|obrigad[oa]|mi dispiace|mi spiace|spiacente|purtroppo|ciao|grazie',
  '(?:je suis )?(?:desole|navre)e?|malheureusement|merci|(?:es )?tut mir leid|leider|entschuldigung|danke|helaas|het spijt me',
  'tyvarr|dessverre|desv(?:æ)rre|beklager|niestety|przepraszam|к сожалению|извините|простите|на жаль|вибачте|uzgunum|maalesef',
  '(?:mohon )?maaf|sayangnya|xin loi|rat tiec|عذرا*|آسف|للأسف|(?:क्षमा|माफ़|माफ) (?:करें|कीजिए)|मुझे खेद है|죄송*|ขออภัย*',
  'দুঃখিত|متأسفم|متاسفم|متأسفانه|متاسفانه|معذرت|מצטער*|לצערי|λυπάμαι|δυστυχώς|imi pare rau|din pacate|bohuzel|omlouvam se',
  '很?抱歉|对不起|對不起|不好意思|很遗憾|申し訳*|すみません*|残念ながら',
);
const REFERRAL = anyWords(
  'recomiendo|sugiero|consult[ae]r?|contact[ae]r?|ponte en contacto|si (?:tienes?|necesitas?)|recomendo|sugiro|entre em contato|se (?:tiver|precisar)',
  'consiglio|suggerisco|contatta*|se hai|veuillez|je vous (?:recommande|conseille|invite|suggere)|n hesitez pas|bitte|ich empfehle|wenden sie sich',
  'neem contact|raadpleeg|skontaktuj|обратитесь|рекомендую|зверніться|lutfen|silakan|vui long|يرجى|कृपया|\\S*(?:请|請|建议|建議|ください|กรุณา|문의)*',
);

/** The words alone, with a space before and after each. */
function folded(text: string): string {
  const plain = text
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?<=[a-z])[\u0300-\u036f]+/g, '')
    .normalize('NFC');
  return ` ${plain
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()} `;
}

export function declinesInOtherLanguage(text: string): boolean {
  const words = folded(text);
  if (DECLINES.test(words) || DECLINES_UNSPACED.test(text)) return true;
  return SILENT_SOURCES.some((parts) => parts.every((part) => part.test(words)));
}

/** Whether the clause is an apology or a greeting, and nothing more. */
export const isCourtesyInOtherLanguage = (clause: string): boolean =>
  clause.length < 40 && folded(clause).replace(APOLOGY, '') === '';

export const refersInOtherLanguage = (clause: string): boolean => REFERRAL.test(folded(clause));
