/** OpenClaw abandons a turn that makes no progress for six minutes. */
export const MAX_HOST_WAIT_SECONDS = 300;
