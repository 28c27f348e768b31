// Run by Node: compiles sources.zip in a folder to bytecode.zip, with the Python that will load it.

const [address, folder, optimize] = process.argv.slice(2);

const PROGRAM = `
from py_compile import PycInvalidationMode, compile
from pathlib import Path
from zipfile import ZipFile

with ZipFile("/work/sources.zip") as sources, ZipFile("/work/bytecode.zip", "w") as bytecode:
    for name in sources.namelist():
        Path("source").write_bytes(sources.read(name))
        compile("source", "code", name, True, ${optimize}, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)
        bytecode.writestr(name, Path("code").read_bytes())
`;

import(address).then(async ({ loadPyodide }) => {
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/work", folder);
  pyodide.runPython(PROGRAM);
});
