/**
 * A confined command keeps its terminal, and TIOCSTI would let it type into the shell that reads that terminal next.
 * This seccomp filter refuses that request and TIOCLINUX, which can paste.
 */
const LITTLE_ENDIAN_GENERIC = ["x64", "ia32", "arm64", "arm", "riscv64", "loong64"];
/** `ioctl` on x86-64, x32, 32-bit x86 and ARM, and the newer ports. No other call takes these requests as an argument. */
const IOCTL_NUMBERS = [16, 0x40000202, 54, 29];
const REQUESTS = [0x5412, 0x541c];

const LOAD = 0x20;
const JUMP_IF_EQUAL = 0x15;
const RETURN = 0x06;
const CALL_NUMBER = 0;
const SECOND_ARGUMENT = 24;
const ALLOW = 0x7fff0000;
const FAIL_WITH_EPERM = 0x00050001;

type Instruction = [code: number, operand: number, jump?: number];

function allowUnless(offset: number, values: number[]): Instruction[] {
  const tests = values.map((value, i): Instruction => [JUMP_IF_EQUAL, value, values.length - i]);
  return [[LOAD, offset], ...tests, [RETURN, ALLOW]];
}

/** Nothing on a processor whose numbers differ. */
export function noTypingFilter(): Buffer | undefined {
  if (!LITTLE_ENDIAN_GENERIC.includes(process.arch)) return undefined;
  const program: Instruction[] = [
    ...allowUnless(CALL_NUMBER, IOCTL_NUMBERS),
    ...allowUnless(SECOND_ARGUMENT, REQUESTS),
    [RETURN, FAIL_WITH_EPERM],
  ];
  return Buffer.from(
    Uint32Array.from(program.flatMap(([code, operand, jump = 0]) => [code | (jump << 16), operand])).buffer,
  );
}
