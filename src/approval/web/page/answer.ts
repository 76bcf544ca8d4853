// Keeps the server's answer to a question that may change.
import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "./api.js";

const TYPING_MS = 80;

export interface Asked<Answer, Query> {
  /** The latest one, with the query that it answers. It stays while the next is under way. */
  answer?: Answer;
  query?: Query;
  failure?: string;
  /** What is at hand is for an earlier query or version. */
  isStale: boolean;
}

/** Asks again whenever `query` or `version` changes, but never twice at once. */
export function useAnswer<Answer, Query = object>(
  path: string,
  query: Query,
  version: unknown = 0,
): Asked<Answer, Query> {
  const wanted = JSON.stringify([query, version]);
  const [state, setState] = useState<Omit<Asked<Answer, Query>, "isStale"> & { key?: string }>({});
  const isAsking = useRef(false);
  useEffect(() => {
    if (isAsking.current || state.key === wanted) return;
    const timer = setTimeout(async () => {
      isAsking.current = true;
      const news = await post<Answer>(path, query).then(
        (answer) => ({ answer, query }),
        (error: Error) => ({ failure: error.message }),
      );
      isAsking.current = false;
      setState({ ...news, key: wanted });
    }, TYPING_MS);
    return () => clearTimeout(timer);
  }, [wanted, state]);
  return { ...state, isStale: state.key !== wanted };
}
