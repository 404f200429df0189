import { compare } from "./members.ts";

function checksum(left: Iterable<number>, right: { forEach(visit: (member: number) => void): void }): number {
  let sum = 0;
  for (const member of left) sum = (sum + member) | 0;
  right.forEach((member) => {
    sum ^= member;
  });
  return sum;
}

export default compare("Visiting 230,000 members by for-of, and as many by forEach", checksum, checksum);
