// Sends no file that is hidden, and no more of a large one than the server needs to refuse it.

addEventListener("formdata", ({ target: form, formData }) => {
  for (const input of form.querySelectorAll("[type=file]")) {
    const [file] = input.files;
    if (!input.offsetParent) formData.delete(input.name);
    else if (file)
      formData.set(input.name, file.slice(0, Number(input.dataset.limit) + 1), file.name);
  }
});
