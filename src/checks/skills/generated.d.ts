/** The module that the build writes from `rules/skills/programs.yaml`, which explains the fields. */
export declare const programs: {
  undeclared: string[];
  interpreters: string[];
  codeOptions: string[];
  typing: string[];
  hostArguments: { programs: string[]; pattern: string; unless?: string }[];
  languages: Record<string, string[]>;
  shellFences: string[];
  media: string[];
};
