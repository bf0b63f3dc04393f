// What LaTeX's commands mean in a statement, where a table can say it.

/** @type {(pairs: string) => Map<string, string>} */
const table = (pairs) =>
  new Map(pairs.split(/\s+/).map((pair) => /** @type {[string, string]} */ (pair.split(/(?<=.)=(?=.)/))));

/** Commands that style their argument, by their HTML element. */
export const STYLES = table(`textbf=strong emph=em textit=em textsl=em texttt=code underline=u textsuperscript=sup
  textsubscript=sub sout=s textrm=span textsf=span textsc=span textnormal=span text=span mbox=span textcolor=span
  paragraph=strong`);

/** Commands that style the rest of their group. */
export const DECLARATIONS = table("em=em it=em itshape=em sl=em bf=strong bfseries=strong tt=code ttfamily=code");

export const HEADINGS = table("section=h2 subsection=h3 subsubsection=h3");

export const LISTS = table("itemize=ul enumerate=ol description=ul");

/** Each as the combining character that goes after its letter. */
export const ACCENTS =
  table(`"=\u0308 '=\u0301 \`=\u0300 ^=\u0302 ~=\u0303 ==\u0304 .=\u0307 r=\u030a c=\u0327 v=\u030c u=\u0306
  H=\u030b k=\u0328`);

export const SYMBOLS = new Map([
  ...table(`aa=å AA=Å ae=æ AE=Æ o=ø O=Ø ss=ß l=ł L=Ł i=ı oe=œ th=þ dh=ð dots=… ldots=… textellipsis=… texttrademark=™
    textregistered=® copyright=© textcopyright=© textdegree=° S=§ pounds=£ euro=€ textbackslash=\\ textasciitilde=~
    textasciicircum=^ textunderscore=_ textbar=| textless=< textgreater=> textendash=– textemdash=— textquotesingle='
    textquotedbl=" textbullet=• LaTeX=LaTeX TeX=TeX %=% &=& $=$ #=# _=_ {={ }=}`),
  ...[" ", "\n", ";", ":", "quad", "qquad", "space", "enspace", "xspace"].map(
    (name) => /** @type {const} */ ([name, " "]),
  ),
  [",", "\u202f"],
]);

/** Commands about the printed page, or about what the page shows itself. Their arguments go with them. */
export const IGNORED = new Set(
  `problemname nextsample remainingsamples noindent indent centering raggedright raggedleft hline cline toprule midrule
  bottomrule cmidrule label vspace hspace vfill hfill smallskip medskip bigskip newpage clearpage pagebreak nopagebreak
  tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge normalfont rm sf sc color rowcolor cellcolor
  setlength addtolength setcounter usepackage documentclass phantom protect relax arraybackslash - / ! @`.split(/\s+/),
);

/** The arguments of those that the parser does not know, in xparse's notation. */
export const SIGNATURES = Object.fromEntries(
  Object.entries({
    ...{
      illustration: "m m m",
      problemname: "m",
      input: "m",
      include: "m",
      cline: "m",
      cmidrule: "d() m",
      multirow: "m m m",
    },
    ...{ sout: "m", text: "m", textsuperscript: "m", textsubscript: "m", enquote: "m", ref: "m", phantom: "m" },
  }).map(([name, signature]) => [name, { signature }]),
);

/** @type {[RegExp, string][]} */
export const LIGATURES = [
  [/---/g, "—"],
  [/--/g, "–"],
  [/``/g, "“"],
  [/''/g, "”"],
  [/`/g, "‘"],
  [/~/g, "\u00a0"],
];

/** In pixels. */
export const UNITS = new Map(Object.entries({ cm: 37.8, mm: 3.78, in: 96, pt: 1.33, px: 1, em: 15 }));
