// Works out where fields lie in a kernel's memory. A kernel that imports the result gets its numbers as constants.
import { CACHE_LINE_BYTES, roundUp } from './kernel-memory.ts';

export interface Field {
  readonly bytes: number;
  readonly alignment: number;
}

type FieldType = (count?: number) => Field;

function typeOf(bytes: number): FieldType {
  return (count = 1) => ({ bytes: bytes * count, alignment: bytes });
}

export const u8: FieldType = typeOf(1);
export const u16: FieldType = typeOf(2);
export const u32: FieldType = typeOf(4);
export const u64: FieldType = typeOf(8);
export const v128: FieldType = typeOf(16);
export const i32: FieldType = u32;
export const i64: FieldType = u64;

/** The field starts a cache line, so that writing it does not slow down the threads that read the fields before it. */
export const onNewLine = ({ bytes }: Field): Field => ({ bytes, alignment: CACHE_LINE_BYTES });

/** The offset of each field, and in BYTES where the last one ends, padded so that another such layout can follow. */
export type Offsets<Name extends string = never> = Readonly<Record<Name | 'BYTES', number>>;

/** An array of records that have a layout of their own. It starts a cache line. */
export const arrayOf = (record: Offsets, count: number = 1): Field => onNewLine(u8(record.BYTES * count));

/** Places the fields in their order from `start`, each at the next multiple of its alignment. */
export function layOut<Name extends string>(fields: Readonly<Record<Name, Field>>, start: number = 0): Offsets<Name> {
  let end = start;
  let widest = 1;
  const offsets = Object.entries<Field>(fields).map(([name, { bytes, alignment }]) => {
    const offset = roundUp(end, alignment);
    end = offset + bytes;
    widest = Math.max(widest, alignment);
    return [name, offset];
  });
  return Object.fromEntries([...offsets, ['BYTES', roundUp(end, widest)]]);
}

/** Fields of one type. */
export function fieldsNamed<Name extends string>(names: readonly Name[], field: Field): Record<Name, Field> {
  return Object.fromEntries(names.map((name) => [name, field])) as Record<Name, Field>;
}
