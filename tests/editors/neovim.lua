-- Uses styleseam as a writer would, and exits with an error at the first thing that is amiss.
-- Arguments: the client's folder, a document in one voice, the same with a seam, and a page unlike its project.
local client, plain, seam, odd = unpack(arg)
vim.opt.runtimepath:append(client)
vim.cmd("runtime plugin/styleseam.lua")
vim.cmd("filetype off | filetype on")
vim.lsp.enable("styleseam")

local function wait_for(what, condition)
  assert(vim.wait(240000, condition, 20), "gave up waiting for " .. what)
end

local function found(code)
  return vim.tbl_filter(function(diagnostic)
    return diagnostic.code == code
  end, vim.diagnostic.get(0))
end

local function text()
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n")
end

local function under(mark)
  return table.concat(vim.api.nvim_buf_get_text(0, mark.lnum, mark.col, mark.end_lnum, mark.end_col, {}), "\n")
end

--- Opens the code actions on the first finding about a voice, chooses one, and gives all their titles.
local function choose(pattern)
  local titles
  vim.ui.select = function(items, options, on_choice)
    titles = vim.tbl_map(options.format_item, items)
    on_choice(vim.iter(items):find(function(item)
      return options.format_item(item):find(pattern)
    end))
  end
  vim.api.nvim_win_set_cursor(0, { (found("style-change")[1] or found("house-voice")[1]).lnum + 1, 0 })
  vim.lsp.buf.code_action()
  wait_for("the code actions", function()
    return titles
  end)
  return table.concat(titles, "\n")
end

--- Presses K, and gives what the floating window says.
local function hover()
  -- Neovim drops a hover if the cursor has moved since, as it does when the server shows an example.
  wait_for("the hover", function()
    vim.lsp.buf.hover({ focus = false })
    return vim.wait(1000, function()
      return vim.b.lsp_floating_preview and vim.api.nvim_win_is_valid(vim.b.lsp_floating_preview)
    end)
  end)
  local window = vim.b.lsp_floating_preview
  local lines = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true)
  vim.api.nvim_win_close(window, true)
  return table.concat(lines, "\n")
end

local function wait_for_status(status)
  wait_for(status, function()
    return vim.b.styleseam_status == status
  end)
end

vim.cmd.edit(plain)
wait_for_status("one voice")

local lines = vim.tbl_map(function(line)
  return (line:gsub("fun part!", "fun part 🎉!"))
end, vim.fn.readfile(seam))
vim.api.nvim_buf_set_lines(0, 0, -1, true, lines)
vim.cmd.write()
wait_for_status("1 style change")
assert(under(found("style-change")[1]):match("^Okay, so.*a coffee!$"))

assert(choose("sentences to edit first"):find("^More [^\n]*distance[^\n]*\nShow the 3 sentences[^\n]*\nGo to a typical"))
wait_for("the sentences", function()
  return #found("example") == 3
end)
assert(hover():find("Distance.*More casual: formality"))

assert(choose('^More "you"'):find(" here, "))
wait_for("the examples", function()
  return #found("example") > 3
end)
for _, example in ipairs(found("example")) do
  assert(under(example):lower():find("^you"), under(example))
end

choose("^Write the contractions in full")
wait_for("the fix", function()
  return text():find("do not forget")
end)
assert(text():find("fun part 🎉! You have copied", 1, true))
wait_for("the progress", function()
  return hover():find("at the last save")
end)

vim.cmd("write | edit " .. vim.fn.fnameescape(seam))
wait_for_status("1 style change")
choose("intended")
wait_for_status("no unintended changes")
assert(text():find("<!-- styleseam: ignore -->", 1, true))
assert(#found("style-change") == 0)

vim.cmd("write | edit " .. vim.fn.fnameescape(odd))
wait_for_status("unlike its project")
choose("^Go to a typical paragraph, in page")
wait_for("the other page", function()
  return vim.api.nvim_buf_get_name(0):find("page%d%.md$")
end)
vim.cmd.normal(vim.keycode("<Esc>"))

for _, name in ipairs({ "page.mdx", "page.typ", "page.md.erb", "page.rst.inc" }) do
  vim.cmd.edit(name)
  wait_for_status("too short: 0 words of prose")
end
vim.api.nvim_buf_set_lines(0, 0, -1, true, { "These four words count." })
wait_for_status("too short: 0 words of prose before your edits")
vim.cmd.StyleseamCheck()
wait_for_status("too short: 4 words of prose")

vim.cmd("write | edit page.html.erb")
assert(not vim.wait(500, function()
  return #vim.lsp.get_clients({ bufnr = 0 }) > 0
end))
io.stdout:write("done")
