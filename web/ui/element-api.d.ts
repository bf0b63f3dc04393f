// The types of "nio-playground/element". They stand alone, as the package ships none of the libraries that it bundles.

export type ProgramLanguage = "c" | "cpp" | "python" | "javascript";
export type Action = "input" | "tests" | "bug";

export interface VerdictDetail {
  task: string;
  language: ProgramLanguage;
  source: string;
  action: Action;
  verdict:
    | "accepted"
    | "wrong-answer"
    | "time-limit"
    | "memory-limit"
    | "output-limit"
    | "run-time-error"
    | "compile-error"
    | "unsupported";
  message: string;
  line?: number;
  points?: number;
  maxPoints?: number;
  groups?: { points: number | undefined; maxPoints: number; cases: { verdict: string; ms: number }[] }[];
}

export interface NioTask extends HTMLElement {
  task: string;
  src: string;
  theme: string;
  mode: "explore" | "solve";
  /** The text, or a Blob where it is too large for the editor. */
  input: string | Blob;
  /** The answer to the input as it is now, or null. */
  readonly output: string | null;
  step: number;
  readonly stepCount: number;
  /** The student's source text. */
  program: string;
  /** Solves the input, and gives the answer, or null if there is none. */
  run(): Promise<string | null>;
  stop(): void;
  /** Judges a program, by default the student's, and leaves the draft as it is. */
  judge(request?: { source?: string; language?: ProgramLanguage; action?: Action }): Promise<VerdictDetail>;
}

/** Tells where `nio site` was published, so that C, C++ and Python can be judged too. Call it before a tab is opened. */
export function setSiteUrl(url: string): void;
