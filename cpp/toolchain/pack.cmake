# Compresses the file WASM to WASM.xz, which the build puts inside a script. xz is a sixth smaller than gzip.
# A higher level gains nothing on so small a file, and makes unpacking take more memory.
file(ARCHIVE_CREATE OUTPUT ${WASM}.xz PATHS ${WASM} FORMAT raw COMPRESSION XZ COMPRESSION_LEVEL 4)
