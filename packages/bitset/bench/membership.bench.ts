import { TypedFastBitSet } from "typedfastbitset";
import { BitSet } from "../src/index.ts";
import { compare, draws } from "./members.ts";

const numbers = draws(3);

export default compare(
  "Adding, testing and deleting 260,000 numbers",
  (other) => {
    const set = new TypedFastBitSet();
    let count = 0;
    for (let at = 0; at < numbers.length; at++) set.add(numbers[at] >> 1);
    for (let at = 0; at < numbers.length; at++) count += set.checkedAdd(numbers[at]);
    for (let at = 0; at < numbers.length; at++) count += Number(other.has(numbers[at]));
    for (let at = 0; at < numbers.length; at++) set.remove(numbers[at]);
    return count + set.size();
  },
  (other) => {
    const set = new BitSet();
    let count = 0;
    for (let at = 0; at < numbers.length; at++) set.add(numbers[at] >> 1);
    for (let at = 0; at < numbers.length; at++) count += Number(!set.testAndSet(numbers[at]));
    for (let at = 0; at < numbers.length; at++) count += Number(other.has(numbers[at]));
    for (let at = 0; at < numbers.length; at++) set.delete(numbers[at]);
    return count + set.size;
  },
);
