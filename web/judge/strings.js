// The words of the "My solution" panel. In sentences, `backticks` mark code.

const en = {
  language: "Programming language",
  editor: "My solution",
  keys: "Ctrl+Enter tries the program on the input. Ctrl+] and Ctrl+[ indent.",
  open: "Open a program",
  save: "Save the program",
  examples: "Example programs",
  choose: "Start from…",
  starter: "The starter",
  folders: {
    accepted: "Accepted",
    wrong_answer: "With a bug",
    time_limit_exceeded: "Too slow",
    run_time_error: "Crashing",
  },
  replaced: "Your code was replaced.",
  bringBack: "Bring it back",
  tooLarge: (/** @type {number} */ kilobytes) => `A program can be at most ${kilobytes} KB.`,
  unknownFile: "Open a file that ends in .c, .cpp, .py or .js.",
  willDownload: (/** @type {string} */ size) => `The first run downloads ${size} from this site.`,
  actions: { input: "Try on the input", tests: "Judge all tests", bug: "Find my bug" },
  stop: "Stop",
  stopped: "Stopped.",
  retry: "Try again",
  stale: "The code has changed since this result.",
  results: "Verdict",
  /** @type {Record<string, (done: string, total: string) => string>} */
  phases: {
    waiting: () => "Getting ready…",
    downloading: (done, total) => `Downloading: ${done} of ${total}`,
    starting: () => "Starting the language…",
    compiling: () => "Compiling…",
    calibrating: () => "Measuring this machine's speed…",
    running: (done, total) => `Running: ${done} of ${total} done`,
    searching: (done) => `Searching: ${done} small inputs tried`,
    shrinking: (done) => `Found one. Shrinking it: ${done} lines`,
  },
  verdicts: {
    accepted: "Accepted",
    "wrong-answer": "Wrong answer",
    "time-limit": "Time limit exceeded",
    "memory-limit": "Memory limit exceeded",
    "output-limit": "Output limit exceeded",
    "run-time-error": "Run-time error",
    "compile-error": "Compile error",
    unsupported: "Cannot be judged in the browser",
  },
  /** @type {Record<string, (detail?: string) => string>} */
  causes: {
    "time-limit": () => "The program is too slow for this input, or never ends.",
    "memory-limit": () => "The program uses more memory than the task allows.",
    "output-limit": () => "The program printed more than 8 MB. Is it stuck in a loop?",
    "exit-code": (code) => `The program ended with exit code ${code}, not 0.`,
    exception: () => "An exception was never caught.",
    division: () => "The program divided by zero.",
    "bad-address": () => "The program read or wrote outside its memory. Check the arrays' bounds.",
    abort: () => "The program crashed, or an `assert` failed.",
    recursion: () => "The recursion overflowed the stack. Does it ever end?",
    "recursion-limit": () => "The recursion went past Python's limit. If it does end, raise `sys.setrecursionlimit`.",
    stack: () =>
      "The recursion is deeper than this browser's stack. Use a recent Chrome, Edge or Firefox, or a loop with a stack of your own.",
    "python-stack": () =>
      "The recursion goes through a built-in function, which the browser's stack is too small for. Call the function from a plain `for` loop.",
    "javascript-stack": () =>
      "The recursion never ends, or is deeper than the browser's stack. Node.js also stops at about 10,000 levels, so use a loop with a stack of your own.",
    "narrow-long": () =>
      "The program failed, but its `long` and `size_t` could not be given 64 bits here. Write `long long`, with `%lld` in `printf` and `scanf`, and try again.",
    "python-width": () =>
      "A number was too large for this 32-bit Python's built-in types. Keep it in a plain `int` or `list`.",
    "gcc-only": (name) => `\`${name}\` is missing from the browser's compiler. Use the standard library instead.`,
    module: (name) => `\`${name}\` is not available in the browser. Solve the task without it.`,
  },
  /** @type {Record<string, string>} */
  failures: {
    download:
      "The language could not be downloaded. Check the connection. The site may also have been made without it.",
    "no-runtimes":
      "This copy judges only JavaScript. For C, C++ and Python, use the full site: your teacher's, or `npm start` in the nio-playground project.",
    sandbox: "The browser would not start the sandbox. This site's Content-Security-Policy may forbid it.",
    silent: "The compiler or interpreter did not answer.",
    crashed: "The compiler or interpreter stopped, perhaps for lack of memory.",
    input: "The input is not valid, so there is nothing to judge by.",
  },
  limits: (/** @type {string} */ time, /** @type {number} */ megabytes) =>
    `Limits on this machine: ${time} and ${megabytes} MB for each test.`,
  points: (/** @type {number} */ earned, /** @type {number} */ total) => `${earned} of ${total} points`,
  samples: "Samples",
  sample: (/** @type {number} */ number) => `Sample ${number}`,
  group: (/** @type {number} */ number) => `Group ${number}`,
  skipped: "Skipped",
  waiting: "Not run",
  openCase: "Choose a test to see it in the editor and the picture.",
  goToLine: (/** @type {number} */ line) => `Line ${line}`,
  input: "Input",
  yours: "Your answer",
  expected: "Right answer",
  errors: "Error output",
  log: "The compiler says",
  nothing: "(nothing)",
  noBug: "No bug found",
  passed: (/** @type {string} */ count) =>
    `The program was right on ${count} small inputs. Judge all tests to try the large ones.`,
  smallest:
    "Nothing can be taken from this input without hiding the bug. Step through the picture to see the right answer.",
  smaller: "This is as small as the input got in the time there was.",
};

/** @type {typeof en} */
const nb = {
  language: "Programmeringsspråk",
  editor: "Min løsning",
  keys: "Ctrl+Enter prøver programmet på inndataene. Ctrl+] og Ctrl+[ endrer innrykket.",
  open: "Åpne et program",
  save: "Lagre programmet",
  examples: "Eksempelprogrammer",
  choose: "Start fra …",
  starter: "Startkoden",
  folders: {
    accepted: "Godkjent",
    wrong_answer: "Med en feil",
    time_limit_exceeded: "For tregt",
    run_time_error: "Krasjer",
  },
  replaced: "Koden din ble byttet ut.",
  bringBack: "Hent den tilbake",
  tooLarge: (kilobytes) => `Et program kan være på høyst ${kilobytes} KB.`,
  unknownFile: "Åpne en fil som slutter på .c, .cpp, .py eller .js.",
  willDownload: (size) => `Første kjøring laster ned ${size} fra dette nettstedet.`,
  actions: { input: "Prøv på inndataene", tests: "Bedøm alle tester", bug: "Finn feilen min" },
  stop: "Stopp",
  stopped: "Stoppet.",
  retry: "Prøv igjen",
  stale: "Koden er endret etter dette resultatet.",
  results: "Resultat",
  phases: {
    waiting: () => "Gjør klar …",
    downloading: (done, total) => `Laster ned: ${done} av ${total}`,
    starting: () => "Starter språket …",
    compiling: () => "Kompilerer …",
    calibrating: () => "Måler farten til maskinen …",
    running: (done, total) => `Kjører: ${done} av ${total} ferdig`,
    searching: (done) => `Leter: ${done} små inndata prøvd`,
    shrinking: (done) => `Fant en feil. Krymper inndataene: ${done} linjer`,
  },
  verdicts: {
    accepted: "Godkjent",
    "wrong-answer": "Feil svar",
    "time-limit": "Over tidsgrensen",
    "memory-limit": "Over minnegrensen",
    "output-limit": "For mye utdata",
    "run-time-error": "Kjøretidsfeil",
    "compile-error": "Kompileringsfeil",
    unsupported: "Kan ikke bedømmes i nettleseren",
  },
  causes: {
    "time-limit": () => "Programmet er for tregt for disse inndataene, eller blir aldri ferdig.",
    "memory-limit": () => "Programmet bruker mer minne enn oppgaven tillater.",
    "output-limit": () => "Programmet skrev ut mer enn 8 MB. Står det fast i en løkke?",
    "exit-code": (code) => `Programmet avsluttet med kode ${code}, ikke 0.`,
    exception: () => "Et unntak ble aldri fanget.",
    division: () => "Programmet delte på null.",
    "bad-address": () => "Programmet leste eller skrev utenfor minnet sitt. Sjekk grensene til tabellene.",
    abort: () => "Programmet krasjet, eller en `assert` slo feil.",
    recursion: () => "Rekursjonen fylte stakken. Tar den noen gang slutt?",
    "recursion-limit": () =>
      "Rekursjonen gikk over Pythons grense. Hvis den tar slutt, kan du øke `sys.setrecursionlimit`.",
    stack: () =>
      "Rekursjonen er dypere enn stakken i denne nettleseren. Bruk en ny Chrome, Edge eller Firefox, eller en løkke med egen stakk.",
    "python-stack": () =>
      "Rekursjonen går gjennom en innebygd funksjon, og da er nettleserens stakk for liten. Kall funksjonen fra en vanlig `for`-løkke.",
    "javascript-stack": () =>
      "Rekursjonen tar aldri slutt, eller er dypere enn nettleserens stakk. Node.js stopper også ved rundt 10 000 nivåer, så bruk en løkke med egen stakk.",
    "narrow-long": () =>
      "Programmet feilet, men `long` og `size_t` kunne ikke få 64 bit her. Skriv `long long`, med `%lld` i `printf` og `scanf`, og prøv igjen.",
    "python-width": () =>
      "Et tall var for stort for de innebygde typene i 32-biters Python. Ha det i en vanlig `int` eller `list`.",
    "gcc-only": (name) => `\`${name}\` finnes ikke i nettleserens kompilator. Bruk standardbiblioteket i stedet.`,
    module: (name) => `\`${name}\` finnes ikke i nettleseren. Løs oppgaven uten den.`,
  },
  failures: {
    download: "Språket kunne ikke lastes ned. Sjekk nettforbindelsen. Nettstedet kan også være laget uten det.",
    "no-runtimes":
      "Denne kopien bedømmer bare JavaScript. For C, C++ og Python trenger du hele nettstedet: lærerens, eller `npm start` i prosjektet nio-playground.",
    sandbox: "Nettleseren ville ikke starte sandkassen. Nettstedets Content-Security-Policy kan forby den.",
    silent: "Kompilatoren eller tolken svarte ikke.",
    crashed: "Kompilatoren eller tolken stoppet, kanskje fordi minnet tok slutt.",
    input: "Inndataene er ugyldige, så det er ingenting å bedømme etter.",
  },
  limits: (time, megabytes) => `Grenser på denne maskinen: ${time} og ${megabytes} MB for hver test.`,
  points: (earned, total) => `${earned} av ${total} poeng`,
  samples: "Eksempler",
  sample: (number) => `Eksempel ${number}`,
  group: (number) => `Gruppe ${number}`,
  skipped: "Hoppet over",
  waiting: "Ikke kjørt",
  openCase: "Velg en test for å se den i tekstfeltet og på bildet.",
  goToLine: (line) => `Linje ${line}`,
  input: "Inndata",
  yours: "Ditt svar",
  expected: "Riktig svar",
  errors: "Feilutskrift",
  log: "Kompilatoren sier",
  nothing: "(ingenting)",
  noBug: "Fant ingen feil",
  passed: (count) => `Programmet svarte riktig på ${count} små inndata. Bedøm alle tester for å prøve de store.`,
  smallest:
    "Ingenting kan fjernes fra disse inndataene uten at feilen forsvinner. Gå gjennom stegene på bildet for å se det riktige svaret.",
  smaller: "Mindre enn dette ble ikke inndataene på tiden som var til rådighet.",
};

export const STRINGS = { en, nb };

/** @typedef {typeof en} Strings */
