// Undoes package pack, whose comments describe the format.

const barred = [0, 10, 13, 60], lastBarred = 0x400;

export function fromText(text) {
  const bytes = new Uint8Array(2 * text.length);
  let length = 0, bits = 0, held = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i), isPair = code > 0x7f && code < lastBarred;
    if (isPair) bits = bits << 7 | barred[(code >> 7) - 2];
    bits = bits << 7 | code & 0x7f;
    for (held += isPair ? 14 : 7; held >= 8; held -= 8) bytes[length++] = bits >> held - 8;
  }
  return bytes.subarray(0, length);
}

const asItIs = 1, fromOutside = 2, asDifference = 3, withLength = 4;

/** Joins the streams of the code, which begin at the given places of the input, into the output. */
function joinCode(input, places, forms, output) {
  // This loop runs six million times before the first answer, so it reads plain arrays and calls nothing.
  const column = (of) => Int32Array.from(forms, of);
  const [first, second, third] = [0, 4, 8].map((at) => column((form) => new DataView(Uint8Array.from(form.fixed).buffer).getInt32(at)));
  const lengths = column((form) => form.length);
  const rules = column((form) => form.rule), streams = column((form) => form.stream), nests = column((form) => form.nest);
  const last = new Int32Array(places.length), words = new DataView(output.buffer);
  let end = 0, depth = 0;
  for (let i = places[0], stop = places[1]; i < stop; i++) {
    const form = input[i], rule = rules[form];
    words.setInt32(end, first[form]); // what lies past the form's length is written over
    words.setInt32(end + 4, second[form]);
    words.setInt32(end + 8, third[form]);
    end += lengths[form];
    depth += nests[form];
    if (!rule) continue;
    const stream = streams[form];
    let at = places[stream];
    if (rule === asItIs) {
      while ((output[end++] = input[at++]) > 0x7f);
    } else {
      let number = 0;
      for (let shift = 0, more = true; more; shift += 7) {
        more = input[at] > 0x7f;
        number |= (input[at++] & 0x7f) << shift;
      }
      if (rule === withLength) {
        while (number--) output[end++] = input[at++];
      } else {
        if (rule === fromOutside) number = depth - number;
        if (rule === asDifference) number = last[stream] += number >>> 1 ^ -(number & 1);
        for (; number >>> 7; number >>>= 7) output[end++] = number | 0x80;
        output[end++] = number;
      }
    }
    places[stream] = at;
  }
}

function untranspose(block, columns, output) {
  if (columns === 1) return output.set(block);
  for (let column = 0, from = 0; column < columns; column++) {
    for (let to = column; to < block.length; to += columns) output[to] = block[from++];
  }
}

/** Returns the bytes of the module. It throws if the text is damaged, as gzip has a checksum. */
export async function unpack(text) {
  const unzipped = new Blob([fromText(text)]).stream().pipeThrough(new DecompressionStream('gzip'));
  const input = new Uint8Array(await new Response(unzipped).arrayBuffer());
  let at = input.indexOf(10) + 1;
  const {forms, streams, codeSize, blockSize, columns} = JSON.parse(new TextDecoder().decode(input.subarray(0, at)));
  const places = Int32Array.from(streams, (length) => (at += length) - length);
  const output = new Uint8Array(codeSize + blockSize * columns.length);
  joinCode(input, places, forms, output);
  columns.forEach((count, i) => untranspose(input.subarray(at, at += blockSize), count, output.subarray(codeSize + i * blockSize)));
  return output;
}
