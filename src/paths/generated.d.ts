/** The module that the build writes from `rules/folders/evidence.yaml`, which explains the fields. */
export declare const evidence: {
  everyday: string[];
  markers: string[];
  irreplaceable: string[];
  sources: string[];
  documents: string[];
  products: string[];
  toolchains: { manifests: string[]; in?: string[]; among?: string[]; outputs?: string[]; makes: string[] }[];
};
